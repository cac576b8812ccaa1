//! The slots that a cartridge's snapshots are kept in, as the set-up screen shows them.

use std::{sync::Arc, time::Duration};

use coverdisk_machine::Picture;

use crate::canvas::{BLACK, Canvas};

/// The first is the one that the snapshot keys use.
pub const SLOTS: usize = 5;
/// The height of a snapshot's small picture.
pub const THUMBNAIL: i32 = 40;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Empty,
    /// With the cause.
    Unreadable(String),
    Full(Arc<Saved>),
}

impl Slot {
    pub fn words(&self) -> &str {
        match self {
            Slot::Empty => "Empty",
            Slot::Unreadable(_) => "Can't be read",
            Slot::Full(saved) => &saved.date,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Saved {
    pub picture: Picture,
    pub thumbnail: Canvas,
    /// Such as "29 Dec 2026, 07:45".
    pub date: String,
}

impl Saved {
    /// `date` counts from the start of 1970 in UTC. `offset` is how many seconds the person's clock was ahead of that.
    pub fn new(picture: Picture, date: Option<Duration>, offset: Option<i64>) -> Saved {
        let date = date.and_then(|date| date_in_words(date, offset)).unwrap_or_else(|| "Date unknown".into());
        Saved { thumbnail: thumbnail(&picture), picture, date }
    }
}

/// Each pixel is the mean of those that it stands for.
fn thumbnail(picture: &Picture) -> Canvas {
    let tall = picture.height() * picture.mode.pixel_height() as usize;
    let (width, height) = (THUMBNAIL as usize * picture.width() / tall, THUMBNAIL as usize);
    let mut canvas = Canvas::new(width as i32, THUMBNAIL, BLACK);
    let span = |n: usize, of: usize, whole: usize| n * whole / of..(n + 1) * whole / of;
    for (n, pixel) in canvas.pixels.iter_mut().enumerate() {
        let (across, down) =
            (span(n % width, width, picture.width()), span(n / width, height, picture.height()));
        let count = (across.len() * down.len()) as u32;
        let colours = down.flat_map(|y| across.clone().map(move |x| picture.colour(x, y)));
        let sums =
            colours.fold([0; 3], |sums, colour| [0, 1, 2].map(|part| sums[part] + u32::from(colour[part])));
        *pixel = sums.into_iter().fold(0xFF, |pixel, sum| (pixel << 8) | (sum / count));
    }
    canvas
}

fn date_in_words(date: Duration, offset: Option<i64>) -> Option<String> {
    /// The start of the year 10000, which RFC 3339 can't write.
    const END_OF_DATES: u64 = 253_402_300_800;
    let local =
        date.as_secs().checked_add_signed(offset.unwrap_or(0)).filter(|&local| local < END_OF_DATES)?;
    let text = humantime::format_rfc3339(std::time::UNIX_EPOCH + Duration::from_secs(local)).to_string();
    let (year, day, time) = (&text[..4], text[8..10].trim_start_matches('0'), &text[11..16]);
    let month = MONTHS[text[5..7].parse::<usize>().ok()? - 1];
    Some(format!("{day} {month} {year}, {time}{}", if offset.is_some() { "" } else { " UTC" }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_by_the_persons_clock_or_says_that_it_is_not() {
        let date = Duration::from_secs(1_000_000_000);
        assert_eq!(date_in_words(date, None).unwrap(), "9 Sep 2001, 01:46 UTC");
        assert_eq!(date_in_words(date, Some(-7 * 3600)).unwrap(), "8 Sep 2001, 18:46");
        assert_eq!(date_in_words(Duration::MAX, Some(0)), None);
    }
}
