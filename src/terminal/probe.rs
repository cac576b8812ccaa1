//! Asking the terminal whether it can draw pictures. Asking works over SSH, where the environment says nothing.

use std::io;

use super::pictures::Protocol;

/// A one-pixel image that kitty's protocol answers `OK` to, then the request for device attributes, which every
/// terminal answers.
#[cfg(unix)]
const QUESTION: &[u8] = b"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[c";

#[cfg(unix)]
pub fn protocol() -> io::Result<Option<Protocol>> {
    use std::{
        io::Write,
        time::{Duration, Instant},
    };

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    io::stdout().write_all(QUESTION)?;
    io::stdout().flush()?;
    let (input, deadline) = (io::stdin(), Instant::now() + Duration::from_millis(400));
    let mut answer = String::new();
    while attributes(&answer).is_none() && answer.len() < 1024 {
        let left = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).unwrap_or_default();
        let mut byte = [0];
        if poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&left)) != Ok(1)
            || rustix::io::read(&input, &mut byte) != Ok(1)
        {
            break;
        }
        answer.push(byte[0].into());
    }
    Ok(offered(&answer))
}

#[cfg(not(unix))]
pub fn protocol() -> io::Result<Option<Protocol>> {
    Ok(None)
}

#[cfg(unix)]
fn attributes(answer: &str) -> Option<&str> {
    Some(answer.split_once("\x1b[?")?.1.split_once('c')?.0)
}

#[cfg(unix)]
fn offered(answer: &str) -> Option<Protocol> {
    if answer.contains("_Gi=31;OK") {
        return Some(Protocol::Kitty);
    }
    // Sixels are placed by the pixel, so they are no use unless the terminal tells its size in pixels.
    let has_sixels = attributes(answer)?.split(';').skip(1).any(|attribute| attribute == "4");
    (has_sixels && crossterm::terminal::window_size().is_ok_and(|size| size.width > 0))
        .then_some(Protocol::Sixel)
}
