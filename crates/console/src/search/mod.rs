//! Plugs the engines and the coach's work into the machine's syscalls.

mod answers;
mod background;
mod blocking;
mod coach;
mod inline;
mod job;
mod searcher;
mod threaded;

pub use answers::Answers;
pub use blocking::BlockingSearch;
pub use inline::InlineSearcher;
pub use searcher::Searcher;
pub use threaded::ThreadedSearcher;
