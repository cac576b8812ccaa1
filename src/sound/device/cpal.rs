//! The default sound device of macOS, Windows and the BSDs, through rodio's own output.

use std::{
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{self, BufferSize, ErrorKind},
};

use super::source::FrameSource;

/// About a frame. rodio's own choice is twice as long, and key clicks are heard to lag.
const BUFFER: BufferSize = BufferSize::Fixed(1024);
const MOMENT: Duration = Duration::from_millis(50);

pub struct Device {
    /// Plays, on a thread of its own, until it is dropped.
    _sink: MixerDeviceSink,
    errors: Receiver<cpal::Error>,
}

impl Device {
    pub fn open(source: FrameSource) -> Option<Device> {
        let (sender, errors) = channel();
        let on_error = move |error| _ = sender.send(error);
        let usual =
            || Some(DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error.clone()));
        let ideal = usual()?.with_sample_rate(FrameSource::RATE).with_buffer_size(BUFFER);
        let mut sink = ideal.open_stream().ok().or_else(|| usual()?.open_sink_or_fallback().ok())?;
        sink.log_on_drop(false);
        sink.mixer().add(source);
        Some(Device { _sink: sink, errors })
    }

    /// After an error, the device has to be opened again.
    pub fn play_a_moment(&mut self) -> Result<(), String> {
        let Ok(error) = self.errors.recv_timeout(MOMENT) else { return Ok(()) };
        match error.kind() {
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => Ok(()),
            _ => Err(error.to_string()),
        }
    }
}
