//! The core's options, which take the place of the settings' file.

use std::ffi::CStr;

use coverdisk_shell::settings::Settings;

use crate::front_end::FrontEnd;

const DISPLAY: &CStr = c"coverdisk_display";
const FLASHING: &CStr = c"coverdisk_flashing";
const AUTHENTIC: &CStr = c"coverdisk_authentic";
const WAIT: &CStr = c"coverdisk_wait";
const LOADING: &CStr = c"coverdisk_loading";
const POINTER: &CStr = c"coverdisk_pointer";

/// `sharp` comes first because front ends have shaders of their own, which want the machine's own pixels.
const OFFERED: [(&CStr, &CStr); 6] = [
    (DISPLAY, c"Display; sharp|scanlines|crt|period"),
    (FLASHING, c"Flashing; enabled|disabled"),
    (AUTHENTIC, c"Keys by position, as on the original; disabled|enabled"),
    (WAIT, c"The computer takes a moment over its move; enabled|disabled"),
    (LOADING, c"Loading screens (on restart); enabled|disabled"),
    (POINTER, c"Touch, or the desktop's own pointer; enabled|disabled"),
];

pub fn offer(front_end: &FrontEnd) {
    front_end.offer_options(&OFFERED);
}

pub struct CoreOptions {
    display: String,
    flashing: bool,
    authentic: bool,
    wait: bool,
    pub loading: bool,
    pub has_pointer: bool,
}

impl CoreOptions {
    pub fn read(front_end: &FrontEnd) -> Self {
        let switch = |key, usual| front_end.option(key).map_or(usual, |value| value == "enabled");
        CoreOptions {
            display: front_end.option(DISPLAY).unwrap_or("sharp".into()),
            flashing: switch(FLASHING, true),
            authentic: switch(AUTHENTIC, false),
            wait: switch(WAIT, true),
            loading: switch(LOADING, true),
            has_pointer: switch(POINTER, true),
        }
    }

    pub fn change(&self, settings: &mut Settings) {
        settings.display = self.display.parse().unwrap_or(settings.display);
        (settings.flashing, settings.authentic, settings.wait) = (self.flashing, self.authentic, self.wait);
    }
}
