//! Starting a search's threads. One that the system won't start is done without, so the caller's thread must be
//! able to finish alone.

use std::{
    panic::resume_unwind,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

/// How many of the `wanted` threads a search can have here.
pub fn usable(wanted: usize) -> usize {
    if cfg!(target_family = "wasm") { 1 } else { wanted.max(1) }
}

/// Runs `lead` on this thread, and `help` on a thread of its own for each of `helpers`. The flag that they are
/// given is set once `lead` has returned or panicked.
pub fn with_helpers<Helper: Send, Helped: Send, Led>(
    helpers: impl IntoIterator<Item = Helper>,
    help: impl Fn(Helper, &AtomicBool) -> Helped + Sync,
    lead: impl FnOnce() -> Led,
) -> (Led, Vec<Helped>) {
    let mut helpers = helpers.into_iter().take(usable(usize::MAX) - 1).peekable();
    if helpers.peek().is_none() {
        return (lead(), Vec::new());
    }
    let (help, stop) = (&help, &AtomicBool::new(false));
    thread::scope(|scope| {
        let stop_on_drop = StopOnDrop(stop);
        let start = |helper| thread::Builder::new().spawn_scoped(scope, move || help(helper, stop)).ok();
        let threads: Vec<_> = helpers.map_while(start).collect();
        let led = lead();
        drop(stop_on_drop);
        let helped =
            threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        (led, helped.collect())
    })
}

/// [`with_helpers`] where all threads do the same `work`, each on one of `inputs`. The results keep that order.
pub fn on_threads<Input: Send, T: Send>(
    inputs: impl IntoIterator<Item = Input>,
    work: impl Fn(Input) -> T + Sync,
) -> Vec<T> {
    let mut inputs = inputs.into_iter();
    let first = inputs.next();
    let (own, others) = with_helpers(inputs, |input, _| work(input), || first.map(&work));
    own.into_iter().chain(others).collect()
}

struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait_for_the_leader(number: u8, stop: &AtomicBool) -> u8 {
        while !stop.load(Relaxed) {
            thread::yield_now();
        }
        number
    }

    #[test]
    fn helpers_stop_when_the_leader_returns_or_panics() {
        assert_eq!(with_helpers(1..=2, wait_for_the_leader, || 0), (0, vec![1, 2]));
        assert!(std::panic::catch_unwind(|| with_helpers(1..=2, wait_for_the_leader, || panic!())).is_err());
    }
}
