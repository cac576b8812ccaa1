//! `cargo xtask bench server`: many games at once through `coverdisk serve`, on loopback.

use std::{
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, bail};
use coverdisk_friend::{
    Act, Entry, GameState, Hello, Offer, Reply, Request, RoomId, Seat, Server, Terms, TimeControl, Token,
    VERSION,
};
use coverdisk_rules::{Game, History, Position, Setup, for_rules};
use fastrand::Rng;
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite::protocol::WebSocketConfig,
};
use wait4::Wait4;

use crate::project::{program, root};

const BETWEEN_MOVES: Duration = Duration::from_secs(5);
/// The games start evenly over this time, and none is measured until all have.
const RAMP: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
pub struct Args {
    /// How many at once, shared equally among the four
    #[arg(long, default_value_t = 5000)]
    games: u32,
    /// How long to measure for
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// The program to load [default: this checkout's, built for release]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (program, folder) = (program(&root()?, args.program)?, tempfile::tempdir()?);
    let connections = 2 * u64::from(args.games) + 100;
    coverdisk_server::raise_file_limit(connections);
    let mut command = Command::new(program);
    command.args(["serve", "--listen", "127.0.0.1:0", "--max-connections", &connections.to_string()]);
    let mut child = command.arg("--data-dir").arg(folder.path()).stdout(Stdio::piped()).spawn()?;
    let mut first_line = String::new();
    BufReader::new(child.stdout.take().context("it has no output")?).read_line(&mut first_line)?;

    let started = Instant::now();
    let measured = load(first_line.rsplit(' ').next().unwrap_or_default(), args.games, args.seconds);
    child.kill()?;
    let (used, lasted) = (child.wait4()?.rusage, started.elapsed());
    let deliveries = summarise("A move, to the other player", measured?);
    let syncs = summarise("A bare write and sync", sync_times(folder.path())?);
    println!("At 99%, a move takes {:.1} times the bare write.", deliveries.div_duration_f64(syncs));
    let share = 100.0 * (used.utime + used.stime).div_duration_f64(lasted);
    println!("The server held at most {} MB, and used {share:.0}% of a core.", used.maxrss / 1_000_000);
    Ok(())
}

/// Prints the percentiles, and gives the 99th.
fn summarise(what: &str, mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    let [median, most, all] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{what:28} {:6} times: median {median:.1?}, 99% {most:.1?}, worst {all:.1?}", times.len());
    most
}

/// The least that storing a move can take on this disk.
fn sync_times(folder: &Path) -> anyhow::Result<Vec<Duration>> {
    let mut file = tempfile::tempfile_in(folder)?;
    let time = |_| {
        let started = Instant::now();
        file.write_all(&[1; 4096]).and_then(|()| file.sync_data())?;
        Ok(started.elapsed())
    };
    (0..2000).map(time).collect()
}

fn load(address: &str, games: u32, seconds: u64) -> anyhow::Result<Vec<Duration>> {
    let url = address.parse::<Server>()?.socket_url();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let started = Instant::now();
        let measured = (started + RAMP, started + RAMP + Duration::from_secs(seconds));
        let spawn = |(number, game)| {
            let (url, begins, rng) =
                (url.clone(), started + RAMP * number / games, Rng::with_seed(number.into()));
            for_rules!(game, P => tokio::spawn(play::<P>(url, rng, begins, measured)))
        };
        let tasks: Vec<_> = (0..games).zip(Game::ALL.into_iter().cycle()).map(spawn).collect();
        let mut times = Vec::new();
        for task in tasks {
            times.extend(task.await??);
        }
        Ok(times)
    })
}

/// Plays at random from the middle of a game. Each time is from when the move was due, so a slow client can't hide
/// a slow server.
async fn play<P: Position>(
    url: String,
    mut rng: Rng,
    mut due: Instant,
    (from, until): (Instant, Instant),
) -> anyhow::Result<Vec<Duration>> {
    let mut history = History::<P>::new(Setup::default())?;
    for _ in 0..rng.usize(..40) {
        history.play(rng.choice(history.position().legal_moves()).context("there is no move")?)?;
        if history.position().outcome().is_some() {
            history.undo();
        }
    }
    sleep_until(due).await;
    let room = RoomId::new(std::array::from_fn(|_| rng.u8(..)));
    let clock = Some(TimeControl { seconds: 3600, increment: 5 });
    let terms = Terms { line: history.line(), seat: Some(Seat::First), clock };
    let mut inviter = Player::enter(&url, &room, 1, Entry::Invite { name: "Ann".into(), terms }).await?;
    inviter.hear(|_| true).await?;
    let mut players = [inviter, Player::enter(&url, &room, 2, Entry::Join { name: "Bo".into() }).await?];
    let (mut game, mut times) = (players[1].hear(|_| true).await?, Vec::new());

    while due + BETWEEN_MOVES < until {
        due += BETWEEN_MOVES;
        let position = History::<P>::parse(&game.line, Setup::default())?.position().clone();
        let text = rng.choice(position.legal_moves()).context("there is no move")?.to_string();
        let (mover, step) = (game.to_move, game.step);
        sleep_until(due).await;
        players[mover.index()].act(Act::Move { step, text }).await?;
        game = players[(!mover).index()].hear(|game| game.step > step).await?;
        times.extend((due >= from).then(|| due.elapsed()));
        players[mover.index()].hear(|game| game.step > step).await?;
        players[(!mover).index()].send(Request::Ping).await?;
        if game.end.is_some() {
            for player in &mut players {
                player.act(Act::Offer(Offer::Rematch)).await?;
            }
            for player in &mut players {
                game = player.hear(|game| game.end.is_none()).await?;
            }
            players.reverse();
        }
    }
    sleep_until(until).await;
    Ok(times)
}

struct Player {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    acts: u32,
}

impl Player {
    async fn enter(url: &str, room: &RoomId, token: u8, entry: Entry) -> anyhow::Result<Player> {
        let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
        let mut player =
            Player { socket: connect_async_with_config(url, Some(config), true).await?.0, acts: 0 };
        let hello = Hello { version: VERSION, room: room.clone(), token: Token::new([token; 16]), entry };
        player.send(Request::Hello(hello)).await?;
        Ok(player)
    }

    async fn send(&mut self, request: Request) -> anyhow::Result<()> {
        Ok(self.socket.send(request.write().into()).await?)
    }

    async fn act(&mut self, act: Act) -> anyhow::Result<()> {
        self.acts += 1;
        self.send(Request::Act { number: self.acts, act }).await
    }

    async fn hear(&mut self, is_wanted: impl Fn(&GameState) -> bool) -> anyhow::Result<GameState> {
        loop {
            let message = self.socket.next().await.context("the server hung up")??;
            match Reply::read(message.to_text()?) {
                Some(Reply::State { game, .. }) if is_wanted(&game) => return Ok(game),
                Some(Reply::State { .. } | Reply::Pong) => {}
                _ => bail!("the server said {message}"),
            }
        }
    }
}
