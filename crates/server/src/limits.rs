//! What a server refuses to go past. The limits on messages are the protocol's.

/// The limits that whoever runs a server may choose.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Open at once, from everywhere.
    pub connections: usize,
    /// Open at once from one address, other than this computer's.
    pub connections_an_address: usize,
    /// Kept in the database.
    pub rooms: u64,
    /// From one address in an hour, other than this computer's.
    pub invitations_an_hour: u32,
    /// Of one room.
    pub watchers: usize,
    /// How long a room is kept after its last change.
    pub days: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            connections: 12_000,
            connections_an_address: 200,
            rooms: 100_000,
            invitations_an_hour: 100,
            watchers: 50,
            days: 30,
        }
    }
}

/// Gives how many of the `wanted` open files this process may have. The usual limit is only 1,024.
#[cfg(unix)]
pub fn raise_file_limit(wanted: u64) -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let (current, allowed) = (current.unwrap_or(u64::MAX), wanted.min(maximum.unwrap_or(u64::MAX)));
    let raised = Rlimit { current: Some(allowed), maximum };
    if current >= allowed || setrlimit(Resource::Nofile, raised).is_ok() { allowed } else { current }
}

/// Gives `wanted`, as this system has no such limit.
#[cfg(not(unix))]
pub fn raise_file_limit(wanted: u64) -> u64 {
    wanted
}
