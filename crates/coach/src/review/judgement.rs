//! Judging one move.

use coverdisk_engines::{MoveOf, Value};
use coverdisk_rules::{History, Position, Side, Verdict, chance_lost};

use crate::why::{Choice, Coached, Effort, Explanation, Oversight, Searches, explain_mistake, plies};

/// The least losses, in thousandths of a game, that stand for each verdict when no chance was lost.
const SLIP: u16 = 80;
const MISTAKE: u16 = 200;
/// A move that seems to lose this much is looked at again.
const SUSPECT: u16 = 60;
/// Within this of 0 or 1000, a chance says that the game is decided.
const DECIDED: u16 = 100;
/// In a decided game, a move is marked for putting off an end that was this near, or for bringing it so near...
const NEAR_END: u8 = 6;
/// ...by this many plies.
const MANY_PLIES: u8 = 4;

/// One move, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement<M> {
    /// Which move of the game, counting from 1, passes included.
    pub number: usize,
    /// Who made it.
    pub side: Side,
    /// The move.
    pub played: M,
    /// Its worth to that side.
    pub value: Value,
    /// The best move, which is `played` when nothing was better. After a missed win or block it wins or blocks.
    pub best: M,
    /// That one's worth.
    pub best_value: Value,
    /// How bad the move was.
    pub verdict: Verdict,
    /// From 0 to 100. It is nothing when there was no choice, or the game was too far gone to tell moves apart.
    pub accuracy: Option<u8>,
    /// Why, for every verdict but `Fine`.
    pub explanation: Option<Explanation<M>>,
}

/// How well `side` played, from 0 to 100: the mean of its moves that have an accuracy.
pub fn accuracy<M>(judged: &[Judgement<M>], side: Side) -> Option<u8> {
    let own =
        judged.iter().filter(|judgement| judgement.side == side).filter_map(|judgement| judgement.accuracy);
    let (count, sum) = own.fold((0, 0), |(count, sum), accuracy| (count + 1, sum + usize::from(accuracy)));
    (sum + count / 2).checked_div(count).map(|mean| mean as u8)
}

/// Judges `mv` at the end of `game`. It is nothing if the move is illegal or the searches were cancelled.
pub fn judge<E: Coached>(
    searches: &Searches<E>,
    game: &History<E::Position>,
    mv: MoveOf<E>,
) -> Option<Judgement<MoveOf<E>>> {
    let mut played = Choice::new(searches, game, mv)?;
    let oversight = Oversight::of(game.position(), mv);
    let report = searches.report(game, Effort::Full);
    let ranked = report.best().into_iter().chain(report.moves.iter().map(|entry| entry.mv));
    let best = match &oversight {
        Some(Oversight { remedies, .. }) => ranked.chain([remedies[0]]).find(|mv| remedies.contains(mv))?,
        None => report.best()?,
    };
    let mut better = Choice::new(searches, game, best)?;
    if best != mv && loss::<E>(better.value, played.value) >= SUSPECT {
        played.look_deeper();
        better.look_deeper();
    }

    let by_chance = Verdict::of(better.value.chance, played.value.chance);
    let mut lost = loss::<E>(better.value, played.value);
    if let Some(oversight) = &oversight {
        let changes_little = oversight.reply.is_none() && played.value.chance == 1000 || lost < SLIP;
        lost = lost.max(if changes_little { SLIP } else { MISTAKE });
    }
    let mut verdict = by_chance.max(Verdict::of(1000, 1000 - lost).min(Verdict::Mistake));
    let mut explanation =
        (verdict != Verdict::Fine).then(|| explain_mistake(&played, &better, oversight.as_ref()));
    // A guess at the score of a decided game is too rough to mark a move by, unless a reason bears it out.
    if by_chance == Verdict::Fine && explanation.take_if(|why| why.reason.is_none()).is_some() {
        (verdict, lost) = (Verdict::Fine, lost.min(SLIP - 1));
    }

    let is_better = verdict != Verdict::Fine || rank(better.value) > rank(played.value);
    let best = if is_better { &better } else { &played };
    let has_measure =
        E::margin_lost(best.value, played.value).is_some() || plies(best.value).is_some_and(|left| left > 2);
    let is_hopeless = best.value.chance < DECIDED && lost < SLIP && !has_measure;
    let had_choice = game.position().legal_moves().len() > 1;
    (!searches.is_cancelled()).then(|| Judgement {
        number: game.moves().len() + 1,
        side: played.side(),
        played: mv,
        value: played.value,
        best: best.mv,
        best_value: best.value,
        verdict,
        accuracy: (had_choice && !is_hopeless).then(|| (u64::from(1000 - lost).pow(3) / 10_000_000) as u8),
        explanation,
    })
}

fn rank(value: Value) -> (u16, i16) {
    (value.chance, value.score)
}

/// What a move gave away, in thousandths of a game. Once that is decided, the margin and the distance count too.
fn loss<E: Coached>(best: Value, played: Value) -> u16 {
    let by_chance = chance_lost(best.chance, played.chance);
    if best.chance >= DECIDED && played.chance <= 1000 - DECIDED || played.chance > best.chance {
        return by_chance;
    }
    let by_margin = E::margin_lost(best, played).unwrap_or_else(|| distance_lost(best, played));
    by_chance.max(by_margin.min(2 * MISTAKE))
}

fn distance_lost(best: Value, played: Value) -> u16 {
    let (sooner, later) = if best.chance < DECIDED { (played, best) } else { (best, played) };
    // An end that the search can't place is further off than one that it can.
    let is_far_off = |near: u8| plies(later).is_none_or(|far| far >= near + MANY_PLIES);
    // A resignation is the only loss in one ply, and ends a lost game fairly.
    let near = plies(sooner).filter(|&near| near <= NEAR_END && (near, sooner.chance) != (1, 0));
    match (plies(sooner), plies(later)) {
        _ if near.is_some_and(is_far_off) => SLIP,
        // Too little for a mark, but it tells in the accuracy.
        (Some(near), Some(far)) if near < far => (SLIP - 1) * u16::from(far - near) / u16::from(far),
        _ => 0,
    }
}
