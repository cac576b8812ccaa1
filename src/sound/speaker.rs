//! The sound device, through rodio.

use std::{
    num::NonZero,
    sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use coverdisk_machine::{SAMPLE_RATE, SAMPLES_PER_FRAME};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Sample, SampleRate, Source,
    cpal::{self, BufferSize, ErrorKind},
};

use super::cushion::{self, Cushion, Frame};

const RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();
/// About a frame. rodio's own choice is twice as long, and key clicks are heard to lag.
const DEVICE_BUFFER: BufferSize = BufferSize::Fixed(1024);
/// How long the device gets to close, so that a stuck one can't stop the program from ending.
const CLOSING_TIME: Duration = Duration::from_millis(200);

/// The device is opened at the first sound, so a muted machine never touches it.
#[derive(Default)]
pub struct Speaker {
    line: Option<Line>,
}

/// The way to the thread that opens the device and keeps it open.
struct Line {
    frames: SyncSender<Frame>,
    /// Ends the thread, with the reason if the device is to blame.
    end: Sender<Option<String>>,
    problems: Receiver<String>,
}

impl Speaker {
    /// Queues a frame's sound. It never waits.
    pub fn play(&mut self, frame: &[i16]) {
        if let Ok(frame) = frame.try_into() {
            let _ = self.line.get_or_insert_with(Line::open).frames.try_send(frame);
        }
    }

    /// Why there is no sound. It is given once.
    pub fn problem(&mut self) -> Option<String> {
        self.line.as_ref()?.problems.try_recv().ok()
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let Some(Line { frames, end, problems }) = self.line.take() else { return };
        let _ = end.send(None);
        drop(frames);
        // The thread's end of this channel is the last thing that it drops.
        while problems.recv_timeout(CLOSING_TIME).is_ok() {}
    }
}

impl Line {
    fn open() -> Line {
        let (frames, incoming) = sync_channel(4 * cushion::MOST);
        let ((end, ended), (report, problems)) = (channel(), channel());
        let on_failure = end.clone();
        thread::spawn(move || {
            // ALSA prints a screenful when there is no device, unless its messages are caught.
            #[cfg(target_os = "linux")]
            let _messages = alsa::Output::local_error_handler();
            let problem = match open_device(on_failure) {
                Ok(mut device) => {
                    device.log_on_drop(false);
                    device.mixer().add(Stream { cushion: Cushion::new(incoming), frame: [0; _], at: 0 });
                    ended.recv().ok().flatten().map(|cause| format!("the sound device was lost ({cause})"))
                }
                Err(_) => Some("there is no sound device".into()),
            };
            if let Some(problem) = problem {
                let _ = report.send(format!("{problem}, so play is silent"));
            }
        });
        Line { frames, end, problems }
    }
}

fn open_device(on_failure: Sender<Option<String>>) -> Result<MixerDeviceSink, DeviceSinkError> {
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            let _ = on_failure.send(Some(error.to_string()));
        }
    };
    let usual =
        || DeviceSinkBuilder::from_default_device().map(|it| it.with_error_callback(on_error.clone()));
    let ideal = usual()?.with_sample_rate(RATE).with_buffer_size(DEVICE_BUFFER);
    ideal.open_stream().or_else(|_| usual()?.open_sink_or_fallback())
}

/// The endless sound that rodio plays.
struct Stream {
    cushion: Cushion,
    frame: Frame,
    at: usize,
}

impl Iterator for Stream {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.at == SAMPLES_PER_FRAME {
            (self.frame, self.at) = (self.cushion.take(Instant::now()), 0);
        }
        self.at += 1;
        Some(Sample::from(self.frame[self.at - 1]) / 32_768.0)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
