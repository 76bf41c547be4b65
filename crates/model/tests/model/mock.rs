//! A model service on loopback that gives the answers it is told to.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

#[derive(Debug, Clone)]
pub struct Seen {
    pub path: String,
    /// A line each, in lower case.
    pub headers: String,
    pub body: Value,
}

impl Seen {
    pub fn prompt(&self) -> &str {
        self.body["messages"][0]["content"].as_str().unwrap()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Then {
    End,
    HangUp,
    Stall,
    KeepAlive,
    /// Ends the reply, and hangs up unannounced when the connection is used again.
    Linger,
}

#[derive(Debug, Clone)]
pub struct Answer {
    pub status: u16,
    pub headers: String,
    pub body: String,
    pub then: Then,
}

/// One piece of an OpenAI-compatible stream.
pub fn delta(text: &str) -> Value {
    json!({ "choices": [{ "index": 0, "delta": { "content": text } }] })
}

pub fn finish(reason: &str) -> Value {
    json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": reason }] })
}

impl Answer {
    pub fn says(text: &str) -> Self {
        Self::ending(text, "stop")
    }

    /// It reports 100 tokens in, 40 of them cached, and 20 out.
    pub fn ending(text: &str, reason: &str) -> Self {
        let usage =
            json!({ "prompt_tokens": 100, "prompt_tokens_details": { "cached_tokens": 40 }, "completion_tokens": 20 });
        let mut answer = Self::events([delta(text), finish(reason), json!({ "choices": [], "usage": usage })]);
        answer.body += "data: [DONE]\n\n";
        answer
    }

    pub fn cut(text: &str) -> Self {
        Self { then: Then::HangUp, ..Self::events([delta(text)]) }
    }

    /// Silent after the text, until the caller leaves.
    pub fn stalling(text: &str) -> Self {
        Self { then: Then::Stall, ..Self::events([delta(text)]) }
    }

    pub fn status(status: u16, body: &str) -> Self {
        Self { status, ..Self::typed("application/json", body.to_owned()) }
    }

    pub fn events(events: impl IntoIterator<Item = Value>) -> Self {
        Self::typed(
            "text/event-stream",
            events.into_iter().map(|event| format!(": keep-alive\n\ndata: {event}\n\n")).collect(),
        )
    }

    pub fn typed(kind: &str, body: String) -> Self {
        Self { status: 200, headers: format!("content-type: {kind}\r\n"), body, then: Then::End }
    }

    pub fn header(self, line: &str) -> Self {
        Self { headers: format!("{}{line}\r\n", self.headers), ..self }
    }

    /// In chunks of five bytes, so that characters and lines are split across reads.
    fn send(&self, mut stream: &TcpStream) -> io::Result<()> {
        let Self { status, headers, .. } = self;
        let connection = if self.then == Then::Linger { "keep-alive" } else { "close" };
        let mut bytes = format!(
            "HTTP/1.1 {status} Mock\r\n{headers}connection: {connection}\r\ntransfer-encoding: chunked\r\n\r\n"
        )
        .into_bytes();
        for chunk in self.body.as_bytes().chunks(5) {
            bytes.extend([format!("{}\r\n", chunk.len()).as_bytes(), chunk, b"\r\n"].concat());
        }
        stream.write_all(&bytes)?;
        match self.then {
            Then::End => stream.write_all(b"0\r\n\r\n"),
            Then::Linger => stream.write_all(b"0\r\n\r\n").and_then(|()| stream.read_exact(&mut [0])),
            Then::HangUp => Ok(()),
            Then::Stall => stream.read_to_end(&mut Vec::new()).map(drop),
            Then::KeepAlive => loop {
                stream.write_all(b"3\r\n:\n\n\r\n")?;
                thread::sleep(Duration::from_millis(10));
            },
        }
    }
}

pub struct Mock {
    pub url: String,
    seen: Arc<Mutex<Vec<Seen>>>,
}

impl Mock {
    /// The answers in order; the last is repeated.
    pub fn start(answers: impl IntoIterator<Item = Answer>) -> Self {
        let mut answers: Vec<_> = answers.into_iter().collect();
        Self::answering(move |_| if answers.len() > 1 { answers.remove(0) } else { answers[0].clone() })
    }

    pub fn answering(answer: impl FnMut(&Seen) -> Answer + Send + 'static) -> Self {
        Self::on(TcpListener::bind("127.0.0.1:0").unwrap(), answer)
    }

    pub fn on(listener: TcpListener, mut answer: impl FnMut(&Seen) -> Answer + Send + 'static) -> Self {
        let mock = Self { url: format!("http://{}", listener.local_addr().unwrap()), seen: Arc::default() };
        let seen = Arc::clone(&mock.seen);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Some(request) = receive(&stream) else { continue };
                seen.lock().unwrap().push(request.clone());
                let answer = answer(&request);
                thread::spawn(move || answer.send(&stream));
            }
        });
        mock
    }

    pub fn requests(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }
}

fn receive(stream: &TcpStream) -> Option<Seen> {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let path = head.first()?.split(' ').nth(1)?.to_owned();
    let headers = head[1..].join("\n").to_lowercase();
    let length = headers.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;
    Some(Seen { path, headers, body: serde_json::from_slice(&body).unwrap_or_default() })
}
