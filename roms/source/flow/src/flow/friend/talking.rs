//! During a game with a friend: who is there, what can be asked or said, and answering what is asked.

use alloc::{boxed::Box, format, string::ToString};

use coverdisk_abi::library::Action;
use coverdisk_rules::{Game, Position, Side};

use super::{LinkPage, Offer, SECTION, Stage, link::WatchersLink};
use crate::{Article, Command, GameFlow, Page, Turn};

const ANSWER: u16 = 0;
const LINK: u16 = 1;
const PASTE: u16 = 2;
const SAY: u16 = 3;
const DRAW: u16 = 4;
const WITHDRAW: u16 = 5;
const HANG_UP: u16 = 6;
/// The rows that are commands of the menus too, numbered from here.
const COMMANDS_FROM: u16 = 7;
const COMMANDS: [(Command, &str); 4] = [
    (Command::Undo, "Ask to take back"),
    (Command::Resign, "Resign"),
    (Command::Rematch, "Rematch, changing sides"),
    (Command::Review, "Review the game"),
];
/// The modem refuses any others.
const PHRASES: [&str; 8] =
    ["Hello!", "Good luck", "Nice move", "Oops!", "Back soon", "Good game", "Thanks", "Goodbye"];

/// The page that `Play a friend` opens during a call.
pub struct CallPage;

impl<P: Position> Article<P> for CallPage {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let Some(call) = flow.call() else { return Page::new(SECTION, "OK") };
        let mut page = Page::new(
            SECTION,
            match call.stage {
                Stage::Connected if call.side.is_none() => "You are watching",
                Stage::Connected => "On line",
                Stage::Dialling | Stage::Redialling => "Dialling",
                Stage::Post => "Playing by post",
            },
        );
        for side in Side::BOTH.into_iter().filter(|_| call.line.is_some()) {
            let state = match &call.players[side.index()] {
                _ if call.stage != Stage::Connected => "",
                Some(player) if player.is_here => "here",
                Some(_) => "away",
                None => "yet to join",
            };
            page = page
                .fact(format!("{}: {}", flow.side_title(side), flow.player_name(side).unwrap_or("")), state);
        }
        if call.watchers > 0 {
            page = page.fact("Watching", call.watchers.to_string());
        }
        let (is_on, is_post) = (call.end.is_none(), call.stage == Stage::Post);
        let may_offer = is_on && call.has_company() && call.offer.is_none();
        let rows = [
            (ANSWER, "Answer the offer", is_on && call.offered().is_some()),
            (LINK, "Show the link", call.is_unsent || call.line.is_some() && !is_post),
            (PASTE, "Paste the reply", is_post && is_on),
            (SAY, "Say something", call.has_company()),
            (DRAW, "Offer a draw", may_offer && P::GAME != Game::Hex),
            (WITHDRAW, "Withdraw your offer", call.offer.is_some_and(|(by, _)| call.side == Some(by))),
        ];
        let suits =
            |command| flow.can_run(command) && is_on == matches!(command, Command::Undo | Command::Resign);
        let commands =
            (COMMANDS_FROM..).zip(COMMANDS).map(|(choice, (command, text))| (choice, text, suits(command)));
        page = page.fact("", "");
        for (choice, text, _) in rows.into_iter().chain(commands).filter(|&(.., is_offered)| is_offered) {
            page = page.row(choice, text, "");
        }
        page.row(HANG_UP, "Hang up", if is_on && call.side.is_some() { "keeps your seat" } else { "" })
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        match choice {
            ANSWER => return Turn::Replace(Box::new(OfferPanel)),
            LINK if flow.call().is_some_and(|call| call.is_unsent) => return Turn::Open(Box::new(LinkPage)),
            LINK => return Turn::Open(Box::new(WatchersLink)),
            SAY => return Turn::Open(Box::new(Phrases)),
            PASTE => flow.use_clipboard(Action::Paste),
            DRAW => flow.offer(Offer::Draw),
            WITHDRAW => flow.command_modem("decline"),
            HANG_UP => flow.hang_up(),
            _ => flow.run(COMMANDS[usize::from(choice - COMMANDS_FROM)].0),
        }
        Turn::Leave
    }
}

struct Phrases;

impl<P: Position> Article<P> for Phrases {
    fn page(&self, _: &GameFlow<P>) -> Page {
        (0..)
            .zip(PHRASES)
            .fold(Page::new(SECTION, "Say something"), |page, (choice, text)| page.row(choice, text, ""))
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        flow.command_modem(&format!("say {}", PHRASES[usize::from(choice)]));
        Turn::Leave
    }
}

/// The friend's offer of a draw, or request to take back, beside the board.
pub struct OfferPanel;

impl OfferPanel {
    const DECLINE: u16 = 0;
    const ACCEPT: u16 = 1;
}

impl<P: Position> Article<P> for OfferPanel {
    /// `Decline` is first, since an Enter that was meant for a move may land here.
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let is_draw = flow.call().and_then(|call| call.offered()) == Some(Offer::Draw);
        Page::new(SECTION, if is_draw { "A draw?" } else { "Take back?" })
            .text(flow.offer_message().unwrap_or_default())
            .button(Self::DECLINE, "Decline")
            .button(Self::ACCEPT, "Accept")
            .beside_board(false)
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        match flow.call().and_then(|call| call.offered()) {
            Some(offer) if choice == Self::ACCEPT => flow.command_modem(&["accept", offer.word()].join(" ")),
            _ => flow.command_modem("decline"),
        }
        Turn::Leave
    }

    fn reported(&mut self, flow: &mut GameFlow<P>) -> Turn<P> {
        let is_open = flow.call().is_some_and(|call| call.end.is_none() && call.offered().is_some());
        if is_open { Turn::Stay } else { Turn::Leave }
    }
}
