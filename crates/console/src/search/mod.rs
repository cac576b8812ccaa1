//! Plugs the engines into the machine's search syscalls.

mod answers;
mod blocking;
mod inline;
mod job;
mod searcher;
mod threaded;

pub use answers::Answers;
pub use blocking::BlockingSearch;
pub use inline::InlineSearcher;
pub use job::game_of;
pub use searcher::Searcher;
pub use threaded::ThreadedSearcher;
