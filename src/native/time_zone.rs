//! The person's time zone, where the C library says.

use std::time::Duration;

/// How many seconds the clock was ahead of UTC at a time, which counts from the start of 1970.
#[cfg(unix)]
pub fn utc_offset(time: Duration) -> Option<i64> {
    let (time, mut local) = (time.as_secs().try_into().ok()?, std::mem::MaybeUninit::uninit());
    // SAFETY: both pointers are valid for the call, and what it gives back is null or the filled-in `local`.
    let local = unsafe { libc::localtime_r(&time, local.as_mut_ptr()).as_ref() }?;
    Some(local.tm_gmtoff as _)
}

#[cfg(not(unix))]
pub fn utc_offset(_: Duration) -> Option<i64> {
    None
}
