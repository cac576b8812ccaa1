//! Starting a session: by inviting, by following a link, or by coming back to a seat.

use coverdisk_rules::Side;

use super::{
    Files, Modem, Network,
    commands::Proposal,
    kept::KeptGame,
    sentence,
    session::{Carrier, Session},
};
use crate::{Call, Link, RoomId, Seat, Server, Terms, Token, post::Post};

/// What a link by post starts with when there is no site to open it in. Any Coverdisk takes it pasted.
const NO_SITE: &str = "coverdisk:";

impl<N: Network> Modem<N> {
    /// The server that the person named last, or else the one whose page they have open.
    pub(super) fn server(&self) -> Option<Server> {
        self.file.kept.server.parse().ok().or_else(|| self.network.site()?.parse().ok())
    }

    /// Where a link by post should open.
    pub(super) fn site(&self) -> String {
        self.network.site().or(self.server().map(|server| server.to_string())).unwrap_or(NO_SITE.into())
    }

    pub(super) fn invite(
        &mut self,
        proposal: Proposal,
        hosted: bool,
        files: &mut dyn Files,
    ) -> Result<(), String> {
        let name = self.file.read(files).name.clone();
        let server = match hosted {
            true => self.network.host()?.parse().map_err(sentence)?,
            false => self.server().ok_or("Name a server first.")?,
        };
        let (link, token) = (Link { server, room: RoomId::new(self.random()) }, Token::new(self.random()));
        let seat = Some(self.seat_for(&proposal));
        let terms = Terms { line: proposal.record.line().into(), seat, clock: proposal.clock };
        let kept = KeptGame {
            game: proposal.record.game().name().into(),
            link: link.to_string(),
            token: Some(token.clone()),
            hosted,
            ..KeptGame::default()
        };
        self.start(Carrier::Server(Call::invite(link, token, &name, terms).into()), kept, files);
        Ok(())
    }

    pub(super) fn start_post(&mut self, proposal: Proposal, files: &mut dyn Files) {
        let side = self.seat_for(&proposal).side();
        self.take_up_post(Post { record: proposal.record, side }, 0, files);
    }

    /// Follows a link. One that has been followed before leads back to the same seat.
    pub(super) fn join(&mut self, text: &str, files: &mut dyn Files) -> Result<(), String> {
        if Post::is_intended(text) {
            return self.join_post(text, files);
        }
        let link: Link = text.parse().map_err(sentence)?;
        if self.session.as_ref().and_then(Session::call).is_some_and(|call| *call.link() == link) {
            return Ok(());
        }
        let known = self.file.read(files).find(&link.to_string()).cloned();
        let mut kept = known.unwrap_or(KeptGame { link: link.to_string(), ..KeptGame::default() });
        if kept.hosted && self.network.can_host() {
            self.network.host()?;
        }
        let token = kept.token.get_or_insert_with(|| Token::new(self.random())).clone();
        let call = match kept.seat {
            Some(_) => Call::resume(link, token),
            None => Call::join(link, token, &self.file.kept.name),
        };
        self.start(Carrier::Server(call.into()), kept, files);
        Ok(())
    }

    fn join_post(&mut self, text: &str, files: &mut dyn Files) -> Result<(), String> {
        let mut post = Post::read(text)?;
        let is_same = |kept: &&KeptGame| Post::read(&kept.link).is_ok_and(|own| own.record == post.record);
        let known = self.file.read(files).games.iter().filter(|kept| kept.token.is_none()).find(is_same);
        let filed = known.map_or(0, |kept| kept.filed);
        // Their own link, opened to see that it works, must not hand them their friend's side.
        post.side = known.and_then(|kept| kept.seat).map_or(post.side, Seat::side);
        self.take_up_post(post, filed, files);
        Ok(())
    }

    fn take_up_post(&mut self, post: Post, filed: u32, files: &mut dyn Files) {
        let (game, link) = (post.record.game().name().into(), post.link(&self.site()));
        let kept = KeptGame { game, link, seat: Some(post.side.into()), filed, ..KeptGame::default() };
        self.start(Carrier::Post { post, has_moved: false }, kept, files);
    }

    fn start(&mut self, carrier: Carrier, kept: KeptGame, files: &mut dyn Files) {
        self.hang_up(files);
        self.file.change(files, |all| all.put(kept.clone()));
        // A crash must not leave the seat to a token that nobody has.
        files.flush();
        self.sessions += 1;
        self.session = Some(Session { carrier, kept, number: self.sessions, is_quiet: false });
    }

    fn seat_for(&mut self, proposal: &Proposal) -> Seat {
        proposal.seat.unwrap_or_else(|| Side::BOTH[usize::from(self.random::<1>()[0] % 2)].into())
    }

    fn random<const BYTES: usize>(&mut self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        self.network.random(&mut bytes);
        bytes
    }
}
