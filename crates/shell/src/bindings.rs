//! Which key or gamepad button does each job. No two jobs ever share one.

use std::{fmt::Display, str::FromStr};

use crate::command::Command;

const MOST_JOBS: usize = 24;

/// Something that a key or a button can be given to do.
pub struct Job<T: Bindable> {
    /// Its name in the settings' file.
    pub name: &'static str,
    pub words: &'static str,
    pub meaning: T::Meaning,
    pub usual: Option<T>,
}

/// A key or a button. Its text is what the settings' file and the set-up screen show.
pub trait Bindable: Copy + Eq + Display + FromStr<Err = String> + 'static {
    type Meaning: Copy + PartialEq;
    /// Their table in the settings' file.
    const TABLE: &'static str;
    /// What one is called.
    const NOUN: &'static str;
    const JOBS: &'static [Job<Self>];

    /// The host's command that a job runs, if it runs one.
    fn command(meaning: Self::Meaning) -> Option<Command>;
}

/// A key or a button, or none, for each of [`Bindable::JOBS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings<T>([Option<T>; MOST_JOBS]);

impl<T: Bindable> Default for Bindings<T> {
    fn default() -> Self {
        const { assert!(T::JOBS.len() <= MOST_JOBS) };
        Bindings(std::array::from_fn(|job| T::JOBS.get(job)?.usual))
    }
}

impl<T: Bindable> Bindings<T> {
    pub fn get(&self, job: usize) -> Option<T> {
        self.0[job]
    }

    /// What a job's key or button is called, or "none".
    pub fn text(&self, job: usize) -> String {
        self.0[job].map_or_else(|| "none".into(), |control| control.to_string())
    }

    pub fn job_of(&self, control: T) -> Option<usize> {
        self.0.iter().position(|&bound| bound == Some(control))
    }

    pub fn meaning_of(&self, control: T) -> Option<T::Meaning> {
        self.job_of(control).map(|job| T::JOBS[job].meaning)
    }

    pub fn control_for(&self, meaning: T::Meaning) -> Option<T> {
        self.0[T::JOBS.iter().position(|job| job.meaning == meaning)?]
    }

    /// Gives `job` a key or a button. Another job that had it gets this one's in exchange, and is returned.
    pub fn assign(&mut self, job: usize, control: Option<T>) -> Option<usize> {
        let other = control.and_then(|control| self.job_of(control)).filter(|&other| other != job);
        let old = std::mem::replace(&mut self.0[job], control);
        other.inspect(|&other| self.0[other] = old)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{gamepad::Button, shortcut::Shortcut};

    fn no_two_jobs_ever_share<T: Bindable>() {
        let (mut bindings, mut random) = (Bindings::<T>::default(), fastrand::Rng::with_seed(1));
        for _ in 0..500 {
            assert!(
                (0..T::JOBS.len())
                    .all(|job| bindings.get(job).is_none_or(|it| bindings.job_of(it) == Some(job)))
            );
            let (job, control) =
                (random.usize(..T::JOBS.len()), T::JOBS[random.usize(..T::JOBS.len())].usual);
            bindings.assign(job, control);
            assert!(bindings.get(job) == control);
        }
    }

    #[test]
    fn no_two_jobs_ever_share_a_key_or_a_button() {
        no_two_jobs_ever_share::<Shortcut>();
        no_two_jobs_ever_share::<Button>();
    }
}
