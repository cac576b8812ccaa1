//! Linux's default sound device, through ALSA. PulseAudio and PipeWire are its plugins.
//!
//! The library is loaded at run time, so the program builds and starts without it.

use std::{
    ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
    sync::LazyLock,
};

use coverdisk_machine::{SAMPLE_RATE, SAMPLES_PER_FRAME};

use super::source::FrameSource;

const STREAM_PLAYBACK: c_int = 0;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const FORMAT_FLOAT: c_int = if cfg!(target_endian = "little") { 14 } else { 15 };
const CHANNELS: u16 = 2;
/// About two frames. With more, key clicks are heard to lag.
const BUFFER_MICROSECONDS: c_uint = 45_000;

type Pcm = *mut c_void;

dlib::dlopen_external_library!(Alsa, functions:
    fn snd_lib_error_set_local(extern "C" fn()) -> *const c_void,
    fn snd_config_update_free_global() -> c_int,
    fn snd_strerror(c_int) -> *const c_char,
    fn snd_pcm_open(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    fn snd_pcm_set_params(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    fn snd_pcm_writei(Pcm, *const c_void, c_ulong) -> c_long,
    fn snd_pcm_recover(Pcm, c_int, c_int) -> c_int,
    fn snd_pcm_close(Pcm) -> c_int,
);

// SAFETY: the signatures above are those of `asoundlib.h`, but for a message handler that reads no argument.
static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| unsafe { Alsa::open("libasound.so.2") }.ok());

/// ALSA prints a screenful when there is no device, unless its messages are caught.
extern "C" fn ignore_message() {}

pub struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
    samples: FrameSource,
}

impl Device {
    pub fn open(samples: FrameSource) -> Option<Device> {
        let alsa = ALSA.as_ref()?;
        let mut pcm = ptr::null_mut();
        // SAFETY: the pointers are valid, and no other thread is using ALSA.
        let status = unsafe {
            (alsa.snd_lib_error_set_local)(ignore_message);
            // What `default` means depends on whether a sound server was running when this was last read.
            (alsa.snd_config_update_free_global)();
            // `plug` converts the samples for a device that needs another format or rate.
            (alsa.snd_pcm_open)(&mut pcm, c"plug:default".as_ptr(), STREAM_PLAYBACK, 0)
        };
        let device = (status >= 0).then(|| Device { alsa, pcm, samples })?;
        let (format, access, may_resample) = (FORMAT_FLOAT, ACCESS_RW_INTERLEAVED, 1);
        let (channels, buffer) = (CHANNELS.into(), BUFFER_MICROSECONDS);
        // SAFETY: the device is open.
        let status = unsafe {
            (alsa.snd_pcm_set_params)(pcm, format, access, channels, SAMPLE_RATE, may_resample, buffer)
        };
        (status >= 0).then_some(device)
    }

    /// Plays a frame's sound. After an error, the device has to be opened again.
    ///
    /// It only writes. To ask for the device's delay, as cpal does, fails at times on a working PulseAudio.
    pub fn play_a_moment(&mut self) -> Result<(), String> {
        let mut frame = [[0.0f32; CHANNELS as usize]; SAMPLES_PER_FRAME];
        frame.fill_with(|| [self.samples.next().unwrap_or_default(); _]);
        let mut rest = &frame[..];
        while !rest.is_empty() {
            // SAFETY: the device is open, and `rest` holds that many samples for each channel.
            let written =
                unsafe { (self.alsa.snd_pcm_writei)(self.pcm, rest.as_ptr().cast(), rest.len() as _) };
            match usize::try_from(written) {
                Ok(written) => rest = &rest[written..],
                Err(_) => self.recover(written as c_int)?,
            }
        }
        Ok(())
    }

    /// Carries on after an underrun, a signal or the computer's sleep.
    fn recover(&mut self, error: c_int) -> Result<(), String> {
        let is_quiet = 1;
        // SAFETY: the device is open.
        match unsafe { (self.alsa.snd_pcm_recover)(self.pcm, error, is_quiet) } {
            0.. => Ok(()),
            // SAFETY: ALSA has a terminated string for every number.
            error => Err(unsafe { CStr::from_ptr((self.alsa.snd_strerror)(error)) }.to_string_lossy().into()),
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.snd_pcm_close)(self.pcm) };
    }
}
