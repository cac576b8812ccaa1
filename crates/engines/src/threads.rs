//! Running one piece of work on several threads at once.

use std::thread;

/// Runs `work` on each of `kits`: the first on this thread, and the others on threads of their own. The results
/// keep that order. A thread that the system won't start is done without, so each must be able to finish alone.
pub(crate) fn on_threads<Kit: Send, T: Send>(
    kits: impl IntoIterator<Item = Kit>,
    work: impl Fn(Kit) -> T + Sync,
) -> Vec<T> {
    let (mut kits, work) = (kits.into_iter(), &work);
    let own = kits.next();
    thread::scope(|scope| {
        let start = |kit| thread::Builder::new().spawn_scoped(scope, move || work(kit)).ok();
        let helpers: Vec<_> = kits.map_while(start).collect();
        let own = own.map(work);
        let others = helpers.into_iter().map(|helper| helper.join().expect("a search doesn't panic"));
        own.into_iter().chain(others).collect()
    })
}
