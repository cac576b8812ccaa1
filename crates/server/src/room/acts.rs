//! What the players may do, and when.

use coverdisk_friend::{Act, Cause, End, Ending, Offer, Refusal, Said, Seat};
use coverdisk_rules::Game;

use super::{Room, board, full_clock};

fn not_now<T>(text: &str) -> Result<T, Refusal> {
    Err(Refusal::new(Cause::NotNow, text))
}

impl Room {
    /// Does a player's next act, or changes nothing and says why not. One that is done already is passed over.
    pub fn act(&mut self, seat: Seat, number: u32, act: &Act, now: u64) -> Result<(), Refusal> {
        let (round, done) = (self.stored.game.round, self.stored.game.player(seat).map_or(0, |it| it.acts));
        if number <= done {
            return Ok(());
        } else if number - done > 1 {
            return not_now("An earlier act never arrived.");
        }
        match *act {
            Act::Move { step, ref text } => self.play(seat, step, text, now)?,
            Act::Resign => {
                self.ensure_playing()?;
                self.finish(End { winner: Some(!seat), by: Ending::Resignation }, now);
            }
            Act::Offer(offer) => self.offer(seat, offer, now)?,
            Act::Accept(offer) => self.accept(seat, offer, now)?,
            Act::Decline => self.stored.game.offer = None,
            Act::Say(phrase) => {
                let number = self.stored.game.said.map_or(1, |said| said.number.wrapping_add(1));
                self.stored.game.said = Some(Said { number, by: seat, phrase });
            }
        }
        let seat = if self.stored.game.round == round { seat } else { !seat };
        if let Some(player) = &mut self.stored.game.players[seat.index()] {
            player.acts = number;
        }
        Ok(())
    }

    fn ensure_playing(&self) -> Result<(), Refusal> {
        self.stored.game.end.map_or(Ok(()), |_| not_now("The game is over."))
    }

    fn play(&mut self, seat: Seat, step: u32, text: &str, now: u64) -> Result<(), Refusal> {
        self.ensure_playing()?;
        if seat != self.stored.game.to_move {
            return Err(Refusal::new(Cause::OutOfTurn, "It is not your turn."));
        } else if step != self.stored.game.step {
            return Err(Refusal::new(Cause::OutOfTurn, "The board changed before your move arrived."));
        }
        self.board.play(text).map_err(|why| Refusal::new(Cause::Illegal, format!("{why}.")))?;
        if let Some(clock) = self.stored.game.clock.as_mut().filter(|clock| clock.running) {
            clock.left_ms[seat.index()] += u64::from(clock.control.increment) * 1000;
        }
        // A draw is offered with a move, and stands until the answer to it.
        self.stored.game.offer.take_if(|offer| *offer != (seat, Offer::Draw));
        self.begin_turn(now);
        Ok(())
    }

    fn offer(&mut self, seat: Seat, offer: Offer, now: u64) -> Result<(), Refusal> {
        let game = &self.stored.game;
        if game.player(!seat).is_none() {
            return not_now("Your friend has yet to join.");
        }
        match offer {
            Offer::Rematch if game.end.is_none() => return not_now("Finish this game first."),
            Offer::Rematch => {}
            Offer::Draw if self.board.game() == Game::Hex => return not_now("Hex has no draws."),
            Offer::Draw => self.ensure_playing()?,
            Offer::TakeBack => _ = self.moves_after_taking_back(seat)?,
        }
        if offer != Offer::TakeBack && game.offer == Some((!seat, offer)) {
            return self.accept(seat, offer, now);
        }
        self.stored.game.offer = Some((seat, offer));
        Ok(())
    }

    fn moves_after_taking_back(&self, seat: Seat) -> Result<usize, Refusal> {
        self.ensure_playing()?;
        let moves = self.board.before_last_move_of(seat.side()).filter(|&moves| moves >= self.stored.start.1);
        moves.map_or_else(|| not_now("You have no move to take back."), Ok)
    }

    fn accept(&mut self, seat: Seat, offer: Offer, now: u64) -> Result<(), Refusal> {
        if self.stored.game.offer != Some((!seat, offer)) {
            return not_now("That is no longer on offer.");
        }
        match offer {
            Offer::Draw => self.finish(End { winner: None, by: Ending::Agreement }, now),
            Offer::TakeBack => {
                let moves = self.moves_after_taking_back(!seat)?;
                self.board.truncate(moves);
                self.begin_turn(now);
            }
            Offer::Rematch => {
                self.board = board::from_line(&self.stored.start.0).or_else(|why| not_now(&why))?;
                self.stored.tokens.reverse();
                let game = &mut self.stored.game;
                game.players.reverse();
                (game.round, game.end) = (game.round.wrapping_add(1), None);
                game.clock = game.clock.map(|clock| full_clock(clock.control));
                game.said = game.said.map(|said| Said { by: !said.by, ..said });
                self.begin_turn(now);
            }
        }
        self.stored.game.offer = None;
        Ok(())
    }
}
