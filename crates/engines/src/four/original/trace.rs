//! A record of the search that is short enough to watch.

use coverdisk_rules::four::Column;

use crate::TraceStep;

/// The most steps that a trace holds.
pub const MOST_STEPS: usize = 2000;

/// The lines searched, each noted when its score is known. When there are too many it drops the longest
/// and not the latest, so that what is left still sweeps the whole search.
#[derive(Default)]
pub struct Trace {
    steps: Vec<TraceStep<Column>>,
    longest: usize,
}

impl Trace {
    /// A trace that keeps nothing unless it is `wanted`.
    pub fn new(wanted: bool) -> Trace {
        Trace { steps: Vec::new(), longest: if wanted { usize::MAX } else { 0 } }
    }

    /// Notes that `line` is worth `score` to the side that starts it.
    #[inline]
    pub fn record(&mut self, line: &[Column], score: i32) {
        if line.len() <= self.longest {
            self.steps.push(TraceStep { line: line.to_vec(), score: score as i16 });
            if self.steps.len() > MOST_STEPS {
                self.drop_longest();
            }
        }
    }

    fn drop_longest(&mut self) {
        self.longest = self.steps.iter().map(|step| step.line.len() - 1).max().unwrap_or(0);
        self.steps.retain(|step| step.line.len() <= self.longest);
    }

    /// What was kept.
    pub fn into_steps(self) -> Vec<TraceStep<Column>> {
        self.steps
    }
}
