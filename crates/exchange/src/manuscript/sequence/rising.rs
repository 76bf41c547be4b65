//! The longest strictly rising subsequence.

/// Whether each number belongs to it. Of equal choices, the earlier number is taken.
pub(super) fn longest(numbers: &[u32]) -> Vec<bool> {
    // `heads[k]` is the highest number that starts a run of k + 1 among those seen from the right.
    let mut heads = Vec::<u32>::new();
    let mut lengths = vec![0; numbers.len()];
    for (length, &number) in lengths.iter_mut().zip(numbers).rev() {
        let longer = heads.partition_point(|&head| head > number);
        match heads.get_mut(longer) {
            Some(head) => *head = number,
            None => heads.push(number),
        }
        *length = longer + 1;
    }
    let mut wanted = heads.len();
    let mut last = None;
    let takes = |(&number, length)| {
        let taken = length == wanted && Some(number) > last;
        if taken {
            wanted = wanted - 1;
            last = Some(number);
        }
        taken
    };
    numbers.iter().zip(lengths).map(takes).collect()
}
