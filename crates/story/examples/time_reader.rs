//! Times the built-in reader on one chapter of a book with 400 characters and 600 open threads.
//!
//! `cargo run --release -p fumai-story --example time_reader < chapter.txt`

use std::hint::black_box;
use std::io;
use std::time::Instant;

use fumai_story::cast::Cast;
use fumai_story::documents::cards::Card;
use fumai_story::documents::threads::ThreadStatus;
use fumai_story::reader::{self, Leads};
use fumai_story::replay::Thread;
use fumai_text::count::is_han;

const CHARACTERS: usize = 400;
const THREADS: usize = 600;
const CALLS: usize = 21;

fn main() -> io::Result<()> {
    let prose = io::read_to_string(io::stdin())?;
    // Names and threads are cut from the chapter itself, so that many of them match.
    let han: Vec<char> = prose.chars().filter(|c| is_han(*c)).collect();
    let cut = |from: usize, step: usize, length: usize| -> String {
        (0..length).filter_map(|at| han.get((from + at / 2 * step + at % 2) % han.len().max(1))).collect()
    };
    let cards = (0..CHARACTERS).map(|at| Card { name: cut(at * 7, 31, 3), ..Card::default() });
    let thread = |at: usize| Thread {
        id: format!("F{at}"),
        content: cut(at * 5, 53, 16),
        status: ThreadStatus::Planted,
        ..Thread::default()
    };
    let (cast, threads) = (Cast::new(cards.collect()), (0..THREADS).map(thread).collect::<Vec<_>>());
    let time = |_| {
        let start = Instant::now();
        black_box(reader::read(&prose, &Leads { cast: &cast, threads: &threads, storylines: &[] }));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..CALLS).map(time).collect();
    let first = times[0];
    times.sort();
    println!("{} characters: first call {first:.2?}, median {:.2?}", prose.chars().count(), times[CALLS / 2]);
    Ok(())
}
