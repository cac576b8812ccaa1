//! What the first release offered in a form that can't grow.

#![allow(missing_docs, reason = "each is described by its successor")]

crate::numbered! {
    /// The syscalls of hardware 1. [`SyscallId`](crate::syscall::SyscallId) has these and all later ones.
    Syscall {
        Quit = 1,
        Panic = 2,
        ReadOption = 3,
        ShowLabels = 4,
        ShowMoves = 5,
        TakeRecord = 6,
        FileRecord = 7,
        ReadCartridge = 8,
        StartCartridge = 9,
        StartSearch = 16,
        PollSearch = 17,
        EndSearch = 18,
        ReadMoveValues = 19,
        ReadTrace = 20,
    }
}
