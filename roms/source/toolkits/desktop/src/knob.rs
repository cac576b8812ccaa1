//! The arithmetic of scroll bars and sliders, along one axis.

/// A track whose knob shows which part of something is in sight.
#[derive(Clone, Copy, Debug)]
pub struct Track {
    /// The track's length, in pixels.
    pub length: i32,
    /// The knob is never shorter than this, so that it can be grabbed.
    pub shortest_knob: i32,
    /// How much is in sight. For a slider, 1.
    pub shown: i32,
    /// How much there is. For a slider, the number of stops.
    pub total: i32,
}

impl Track {
    /// The knob's length, in pixels.
    pub fn knob_length(self) -> i32 {
        (self.length * self.shown / self.total.max(1)).max(self.shortest_knob).min(self.length)
    }

    /// How far along the knob starts when `offset` is the first thing in sight.
    pub fn knob_start(self, offset: i32) -> i32 {
        rescale(offset, self.total - self.shown, self.length - self.knob_length())
    }

    /// The first thing in sight when the knob is dragged to `knob_start`.
    pub fn offset(self, knob_start: i32) -> i32 {
        rescale(knob_start, self.length - self.knob_length(), self.total - self.shown)
    }
}

/// The nearest step of `to` that matches `value` steps of `from`.
fn rescale(value: i32, from: i32, to: i32) -> i32 {
    if from <= 0 || to <= 0 { 0 } else { (value.clamp(0, from) * to + from / 2) / from }
}
