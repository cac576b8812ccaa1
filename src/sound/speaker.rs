//! Keeps a sound device playing, on a thread of its own, and opens it again whenever it fails.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, SyncSender, channel, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    device::Device,
    jitter_buffer::{Frame, MAX_DEPTH},
    source::FrameSource,
};

/// The least time between two attempts to open the device.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// How long the device gets to close, so that a stuck one can't stop the program from ending.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);

/// The device is opened only while sound is being played, so a muted machine never touches it.
#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
    next_attempt: Option<Instant>,
    problem: Option<String>,
    has_reported: bool,
}

impl Speaker {
    /// Queues a frame's sound. It never waits.
    pub fn play(&mut self, frame: &[i16]) {
        if let Some(problem) = self.output.as_ref().and_then(|output| output.ended.try_recv().ok()) {
            self.output = None;
            if problem.is_some() && !self.has_reported {
                (self.problem, self.has_reported) = (problem, true);
            }
        }
        if self.output.is_none() && self.next_attempt.is_none_or(|time| Instant::now() >= time) {
            self.next_attempt = Some(Instant::now() + RETRY_INTERVAL);
            self.output = Some(Output::start());
        }
        if let (Some(output), Ok(frame)) = (&self.output, frame.try_into()) {
            let _ = output.frames.try_send(frame);
        }
    }

    /// Why there is no sound. It is given once in a run, however often the device is tried.
    pub fn problem(&mut self) -> Option<String> {
        self.problem.take()
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let Some(Output { frames, stop, ended }) = self.output.take() else { return };
        stop.store(true, Relaxed);
        drop(frames);
        let _ = ended.recv_timeout(CLOSE_TIMEOUT);
    }
}

/// A thread that opens the device once, and plays until it fails or is stopped.
struct Output {
    frames: SyncSender<Frame>,
    stop: Arc<AtomicBool>,
    /// Told when the device is closed, with any problem that the person should know of.
    ended: Receiver<Option<String>>,
}

impl Output {
    fn start() -> Output {
        let (frames, incoming) = sync_channel(4 * MAX_DEPTH);
        let (stop, (end, ended)) = (Arc::new(AtomicBool::new(false)), channel());
        let output = Output { frames, stop: stop.clone(), ended };
        thread::spawn(move || end.send(run(incoming, &stop).map(|it| format!("{it}, so play is silent"))));
        output
    }
}

fn run(frames: Receiver<Frame>, stop: &AtomicBool) -> Option<String> {
    let Some(mut device) = Device::open(FrameSource::new(frames)) else {
        return Some("there is no sound device".into());
    };
    let opened = Instant::now();
    while !stop.load(Relaxed) {
        if let Err(cause) = device.play_a_moment() {
            // One that has worked is opened again at once, so there may be nothing to report.
            return (opened.elapsed() < RETRY_INTERVAL).then(|| format!("the sound device failed ({cause})"));
        }
    }
    None
}
