//! The front end's callbacks, made safe to call.

use std::{
    ffi::{CStr, CString, c_char, c_uint},
    path::PathBuf,
    ptr,
};

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_display::Image;
use coverdisk_shell::Notice;

use crate::api::{self, Geometry, InputDescriptor, Message, Variable, command};

const NEWS_FRAMES: c_uint = 3 * FRAMES_PER_SECOND;
const PROBLEM_FRAMES: c_uint = 8 * FRAMES_PER_SECOND;

/// Each is `None` until the front end has given it.
#[derive(Clone, Copy)]
pub struct FrontEnd {
    pub environment: Option<api::Environment>,
    pub video: Option<api::VideoRefresh>,
    pub audio: Option<api::AudioBatch>,
    pub poll: Option<api::InputPoll>,
    pub input: Option<api::InputState>,
}

impl FrontEnd {
    pub const NONE: FrontEnd =
        FrontEnd { environment: None, video: None, audio: None, poll: None, input: None };

    /// Sends a command, and says whether it was understood. Each caller gives the type that libretro sets for it.
    fn ask<T>(&self, command: c_uint, data: *mut T) -> bool {
        // SAFETY: the callback is the front end's, and `data` is as the command requires.
        self.environment.is_some_and(|environment| unsafe { environment(command, data.cast()) })
    }

    pub fn allow_no_content(&self) {
        self.ask(command::SET_SUPPORT_NO_GAME, &mut true);
    }

    pub fn use_32_bit_pixels(&self) -> bool {
        self.ask(command::SET_PIXEL_FORMAT, &mut { api::PIXEL_FORMAT_XRGB8888 })
    }

    pub fn set_geometry(&self, mut geometry: Geometry) {
        self.ask(command::SET_GEOMETRY, &mut geometry);
    }

    pub fn send_keys_to(&self, mut listener: api::KeyboardEvent) {
        self.ask(command::SET_KEYBOARD_CALLBACK, &mut listener);
    }

    /// Names the controls of the first port, each given as its device, its number and its use.
    pub fn describe_controls(&self, controls: impl Iterator<Item = (c_uint, c_uint, &'static CStr)>) {
        let describe =
            |device, id, description| InputDescriptor { port: 0, device, index: 0, id, description };
        let named = controls.map(|(device, id, name)| describe(device, id, name.as_ptr()));
        let mut list: Vec<_> = named.chain([describe(0, 0, ptr::null())]).collect();
        self.ask(command::SET_INPUT_DESCRIPTORS, list.as_mut_ptr());
    }

    /// Offers options, each given as its key and `Title; usual|other`.
    pub fn offer_options(&self, options: &[(&'static CStr, &'static CStr)]) {
        let offered =
            options.iter().map(|(key, choices)| Variable { key: key.as_ptr(), value: choices.as_ptr() });
        let mut list: Vec<_> = offered.chain([Variable { key: ptr::null(), value: ptr::null() }]).collect();
        self.ask(command::SET_VARIABLES, list.as_mut_ptr());
    }

    pub fn option(&self, key: &CStr) -> Option<String> {
        let mut variable = Variable { key: key.as_ptr(), value: ptr::null() };
        self.ask(command::GET_VARIABLE, &mut variable);
        // SAFETY: the front end has left it null, or set it to a string.
        unsafe { text_at(variable.value) }
    }

    pub fn have_options_changed(&self) -> bool {
        let mut have_changed = false;
        self.ask(command::GET_VARIABLE_UPDATE, &mut have_changed) && have_changed
    }

    pub fn save_folder(&self) -> Option<PathBuf> {
        let mut folder: *const c_char = ptr::null();
        self.ask(command::GET_SAVE_DIRECTORY, &mut folder);
        // SAFETY: the front end has left it null, or set it to a string.
        unsafe { text_at(folder) }.filter(|folder| !folder.is_empty()).map(PathBuf::from)
    }

    /// Shows a notice over the picture, and adds it to the front end's log.
    pub fn tell(&self, notice: &Notice) {
        let text = CString::new(notice.text().replace('\0', " ")).unwrap_or_default();
        let (level, frames) = match notice {
            Notice::News(_) => (api::LOG_INFO, NEWS_FRAMES),
            Notice::Problem(_) => (api::LOG_ERROR, PROBLEM_FRAMES),
        };
        self.ask(command::SET_MESSAGE, &mut Message { text: text.as_ptr(), frames });
        let mut log: Option<api::Log> = None;
        self.ask(command::GET_LOG_INTERFACE, &mut log);
        if let Some(log) = log {
            // SAFETY: the format takes one string, and is given one.
            unsafe { log(level, c"[Coverdisk] %s\n".as_ptr(), text.as_ptr()) }
        }
    }

    pub fn shut_down(&self) {
        self.ask(command::SHUTDOWN, ptr::null_mut::<()>());
    }

    pub fn poll(&self) {
        // SAFETY: the callback is the front end's.
        self.poll.inspect(|poll| unsafe { poll() });
    }

    /// The state of a control on the first port.
    pub fn input(&self, device: c_uint, id: c_uint) -> i16 {
        // SAFETY: the callback is the front end's.
        self.input.map_or(0, |input| unsafe { input(0, device, 0, id) })
    }

    pub fn show(&self, Image { size, pixels }: &Image) {
        let pitch = size.width as usize * size_of::<u32>();
        // SAFETY: an image has as many pixels as its size says.
        self.video.inspect(|video| unsafe { video(pixels.as_ptr().cast(), size.width, size.height, pitch) });
    }

    pub fn play(&self, frames: &[[i16; 2]]) {
        // SAFETY: there are that many pairs of samples.
        self.audio.inspect(|audio| _ = unsafe { audio(frames.as_ptr().cast(), frames.len()) });
    }
}

/// # Safety
/// `text` is null, or a C string.
pub unsafe fn text_at(text: *const c_char) -> Option<String> {
    // SAFETY: it is not null.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}
