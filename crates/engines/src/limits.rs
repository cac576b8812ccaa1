//! When a search must stop: cancelled, out of time or out of nodes.

use std::time::{Duration, Instant};

use crate::{Budget, Control, Request};

/// What a level may spend on one search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    /// Under [`Budget::Usual`].
    pub time: Duration,
    /// Under [`Budget::Nodes`].
    pub nodes: u64,
}

/// The limits of one search. Each thread takes its own copy and counts its own nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits<'a, M> {
    control: &'a Control<M>,
    started: Instant,
    time: Option<Duration>,
    nodes: Option<u64>,
    threads: usize,
}

impl<'a, M: Clone> Limits<'a, M> {
    /// How many nodes [`Limits::poll`] lets pass between looks at the clock.
    const POLL_EVERY: u64 = 1024;

    /// Starts the clock for `request`, at a level with this `allowance`.
    pub fn new(request: &Request, allowance: Allowance, control: &'a Control<M>) -> Self {
        let open = Self::until_cancelled(request.threads, control);
        match request.budget {
            Budget::Usual => Limits { time: Some(allowance.time), ..open },
            Budget::Time(time) => Limits { time: Some(time), ..open },
            Budget::Nodes => Limits { nodes: Some(allowance.nodes), threads: 1, ..open },
        }
    }

    /// No limit but cancelling, as for a solver.
    pub fn until_cancelled(threads: usize, control: &'a Control<M>) -> Self {
        Limits { control, started: Instant::now(), time: None, nodes: None, threads: threads.max(1) }
    }

    /// The first `fraction` of these limits, counted from the same start: for one stage of a search.
    pub fn part(&self, fraction: f64) -> Self {
        let scale =
            |time: Duration| Duration::try_from_secs_f64(time.as_secs_f64() * fraction).unwrap_or(time);
        let nodes = self.nodes.map(|nodes| (nodes as f64 * fraction) as u64);
        Limits { time: self.time.map(scale), nodes, ..self.clone() }
    }

    /// How many threads the search may use: at least one, and only one under [`Budget::Nodes`].
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Whether a search that has visited `nodes` must stop. It reads the clock, which takes some 30 ns.
    pub fn reached(&self, nodes: u64) -> bool {
        self.control.is_cancelled()
            || self.nodes.is_some_and(|most| nodes >= most)
            || self.time.is_some_and(|most| self.started.elapsed() >= most)
    }

    /// [`Limits::reached`] for a loop that calls it at every count: it looks only at every 1,024th, so the
    /// caller must remember a `true`.
    #[inline]
    pub fn poll(&self, nodes: u64) -> bool {
        nodes.is_multiple_of(Self::POLL_EVERY) && self.reached(nodes)
    }

    /// How much of the time or the nodes has gone, from 0 to 100.
    pub fn percent(&self, nodes: u64) -> u8 {
        let spent = match (self.time, self.nodes) {
            (Some(most), _) => self.started.elapsed().as_secs_f64() / most.as_secs_f64(),
            (None, Some(most)) => nodes as f64 / most as f64,
            (None, None) => 0.0,
        };
        (spent * 100.0).min(100.0) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALLOWANCE: Allowance = Allowance { time: Duration::ZERO, nodes: 2048 };

    fn limits(budget: Budget, control: &Control<u8>) -> Limits<'_, u8> {
        Limits::new(&Request { budget, threads: 4, ..Request::play(1) }, ALLOWANCE, control)
    }

    #[test]
    fn a_node_budget_has_one_thread_and_no_clock() {
        let control = Control::default();
        let limits = limits(Budget::Nodes, &control);
        assert_eq!((limits.threads(), limits.percent(1024)), (1, 50));
        assert_eq!([2047, 2048].map(|nodes| limits.reached(nodes)), [false, true]);
        assert_eq!([1024, 2048, 2049].map(|nodes| limits.poll(nodes)), [false, true, false]);
        assert!(limits.part(0.5).reached(1024));
    }

    #[test]
    fn a_time_budget_ignores_nodes_but_not_cancelling() {
        let control = Control::default();
        assert!(limits(Budget::Usual, &control).reached(0));
        let endless = limits(Budget::Time(Duration::MAX), &control).part(1.0);
        assert!(!endless.reached(u64::MAX));
        control.cancel();
        assert!(endless.reached(0));
    }
}
