//! Playing a friend: the modem's report, and the screens.

mod dialling;
mod inviting;
mod link;
mod report;
mod talking;
mod typing;

use alloc::{string::String, vec::Vec};

pub use self::{
    dialling::{Dialling, NoCarrier},
    inviting::Inviting,
    link::LinkPage,
    report::{Call, Cause, Offer, Report, Stage},
    talking::{CallPage, OfferPanel},
};
use crate::{Manner, page::MODEM as SECTION};

impl Manner {
    /// What a modem of the machine's day said when it got through.
    pub(crate) const fn connect(self) -> &'static str {
        match self {
            Manner::Spectrum => "CONNECT 1200/75",
            Manner::Archimedes => "CONNECT 2400",
            Manner::Amiga => "CONNECT 14400",
        }
    }

    /// An address in lines as wide as a page, as it has no spaces to be wrapped at.
    fn broken(self, address: &str) -> String {
        let columns = self.page_room().columns;
        let (site, room) =
            address.split_at(address.find('#').filter(|_| address.len() > columns).unwrap_or(0));
        let lines = [site, room]
            .into_iter()
            .flat_map(|part| part.as_bytes().chunks(columns))
            .flat_map(str::from_utf8);
        lines.collect::<Vec<_>>().join("\n")
    }
}
