//! Whether Even match is even: simulated newcomers play it, and their progress is kept as a person's is.

use coverdisk_abi::search::even_level;
use coverdisk_coach::{
    even::rating_of,
    progress::{Entry, Event, GameResult, PlayedGame, Progress},
};
use coverdisk_engines::{Engine, for_game};
use coverdisk_rules::{Game, Position, Side};
use fastrand::Rng;

use super::{
    or_all,
    players::{Player, Table, usual_start},
    simulated::{Person, Simulated},
};

/// The games that Even match has to find a newcomer's strength. They are not counted.
const FIRST_GAMES: u64 = 10;
const EVEN: std::ops::RangeInclusive<f64> = 40.0..=60.0;

#[derive(clap::Args)]
pub struct Args {
    /// The games to check [default: all four]
    games: Vec<Game>,
    /// Newcomers of each strength
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u16).range(2..))]
    newcomers: u16,
    /// The games that count for each, after the first ten
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    counted: u16,
    /// Decides every choice made at random
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    println!("Game        Player  Rating  Games  Score");
    let mut uneven = 0;
    for &game in or_all(&args.games) {
        for person in Person::ALL {
            let mut random = Rng::with_seed(args.seed);
            // A third of them always have the first side, a third the second, and a third take turns.
            let careers: Vec<Career> = (0..args.newcomers)
                .map(
                    |number| for_game!(game, E => career::<E>(person, number % 3, args.counted, &mut random)),
                )
                .collect();
            let count = f64::from(args.newcomers);
            let mean = |figure: &dyn Fn(&Career) -> f64| careers.iter().map(figure).sum::<f64>() / count;
            let (rating, score) = (mean(&|it| it.rating.into()), mean(&|it| it.percent));
            let error = (mean(&|it| (it.percent - score).powi(2)) / (count - 1.0)).sqrt();
            let (name, games) = (format!("{person:?}"), count * f64::from(args.counted));
            println!(
                "{:11} {name:7} {rating:6.0} {games:6}  {score:.1}% +/- {:.1}",
                game.name(),
                2.0 * error
            );
            uneven += u32::from(!EVEN.contains(&score));
        }
    }
    anyhow::ensure!(uneven == 0, "{uneven} of the scores are outside 40% to 60%");
    Ok(())
}

/// One newcomer's rating in the end, and its score in the games that count.
struct Career {
    rating: i16,
    percent: f64,
}

fn career<E: Engine<Position: Simulated>>(
    person: Person,
    habit: u16,
    counted: u16,
    random: &mut Rng,
) -> Career {
    let game = E::Position::GAME;
    let (mut table, mut entries, mut points) = (Table::<E>::default(), Vec::new(), 0.0);
    for id in 0..FIRST_GAMES + u64::from(counted) {
        let level = even_level(Progress::of(game, &entries).even_strength());
        let side = Side::BOTH.get(usize::from(habit)).copied().unwrap_or(Side::BOTH[id as usize % 2]);
        let score = table.play(usual_start(), [Player::Person(person), Player::Even(level)], side, random);
        let result = [GameResult::Loss, GameResult::Draw, GameResult::Win][(2.0 * score) as usize];
        let opponent = rating_of(game, level).expect("the ladder is rated");
        let event = Event::Played(PlayedGame { id, level: None, opponent, result, is_fair: true });
        entries.push(Entry { milliseconds: id, game: game.name().into(), event });
        points += if id < FIRST_GAMES { 0.0 } else { score };
    }
    Career {
        rating: Progress::of(game, &entries).rating.now.points(),
        percent: 100.0 * points / f64::from(counted),
    }
}
