//! When a search must stop: cancelled, out of time or out of nodes.

use std::time::Duration;

use crate::{
    Budget, Control, Purpose, Request,
    platform::{Instant, threads},
};

/// However busy the machine, the clock doesn't stop an analysis before it has searched one part in this many of its
/// level's nodes. Values from less would mislead a hint or a review.
const LEAST_ANALYSIS: u64 = 20;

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
    /// The clock is ignored until this many nodes have been searched.
    least_nodes: u64,
    threads: usize,
}

impl<'a, M: Clone> Limits<'a, M> {
    /// How many nodes [`Limits::poll`] lets pass between looks at the clock.
    const POLL_EVERY: u64 = 1024;

    /// Starts the clock for `request`, at a level with this `allowance`.
    pub fn new(request: &Request, allowance: Allowance, control: &'a Control<M>) -> Self {
        let allowance = Allowance { nodes: control.share_of(allowance.nodes), ..allowance };
        let least_nodes =
            if request.purpose == Purpose::Analyse { allowance.nodes / LEAST_ANALYSIS } else { 0 };
        let open = Limits { least_nodes, ..Self::until_cancelled(request.threads, control) };
        match request.budget {
            Budget::Usual => Limits { time: Some(allowance.time), ..open },
            Budget::Time(time) => Limits { time: Some(time), ..open },
            Budget::Nodes => Limits { nodes: Some(allowance.nodes), threads: 1, ..open },
        }
    }

    /// No limit but cancelling, as for a solver.
    pub fn until_cancelled(threads: usize, control: &'a Control<M>) -> Self {
        let threads = threads::usable(threads);
        Limits { control, started: Instant::now(), time: None, nodes: None, least_nodes: 0, threads }
    }

    /// The first `fraction` of these limits, counted from the same start: for one stage of a search.
    pub fn part(&self, fraction: f64) -> Self {
        let scale =
            |time: Duration| Duration::try_from_secs_f64(time.as_secs_f64() * fraction).unwrap_or(time);
        let share = |nodes: u64| (nodes as f64 * fraction) as u64;
        let (nodes, least_nodes) = (self.nodes.map(share), share(self.least_nodes));
        Limits { time: self.time.map(scale), nodes, least_nodes, ..self.clone() }
    }

    /// These limits as one round after another, each timed from when it is taken and at most `length` long. There
    /// is always a first, and without a clock no other.
    pub fn rounds(&self, length: Duration) -> impl Iterator<Item = Self> {
        let first = Limits { time: self.time.map(|time| time.min(length)), ..self.clone() };
        let next = move || {
            let left = self.time?.saturating_sub(self.started.elapsed());
            let round = Limits { started: Instant::now(), time: Some(left.min(length)), ..self.clone() };
            (left > length / 4 && !self.control.is_cancelled()).then_some(round)
        };
        std::iter::once(first).chain(std::iter::from_fn(next))
    }

    /// How many threads the search may use: at least one, and only one under [`Budget::Nodes`].
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Whether a search that has visited `nodes` must stop. It reads the clock, which takes some 30 ns.
    pub fn reached(&self, nodes: u64) -> bool {
        self.control.is_cancelled()
            || self.nodes.is_some_and(|most| nodes >= most)
            || (nodes >= self.least_nodes && self.is_out_of_time())
    }

    /// Whether work that isn't counted in nodes must stop: the search is cancelled or out of time.
    pub fn interrupted(&self) -> bool {
        self.control.is_cancelled() || self.is_out_of_time()
    }

    /// Whether even the work that the clock may not cut short must stop.
    pub fn is_cancelled(&self) -> bool {
        self.control.is_cancelled()
    }

    fn is_out_of_time(&self) -> bool {
        self.time.is_some_and(|most| self.started.elapsed() >= most)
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

    #[test]
    fn an_analysis_does_some_work_however_late_it_is() {
        let control = Control::<u8>::default();
        let request = Request { purpose: Purpose::Analyse, budget: Budget::Usual, ..Request::play(1) };
        let limits = Limits::new(&request, ALLOWANCE, &control);
        assert_eq!([101, 102].map(|nodes| limits.reached(nodes)), [false, true]);
        assert!(limits.interrupted() && !limits.is_cancelled());
    }

    #[test]
    fn only_a_search_with_time_left_has_another_round() {
        let control = Control::default();
        let rounds = |budget| limits(budget, &control).rounds(Duration::from_secs(1)).take(3).count();
        assert_eq!([Budget::Nodes, Budget::Usual, Budget::Time(Duration::MAX)].map(rounds), [1, 1, 3]);
        control.cancel();
        assert_eq!(rounds(Budget::Time(Duration::MAX)), 1);
    }
}
