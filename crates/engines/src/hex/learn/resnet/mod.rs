//! What the trainer in `xtask/hex-trainer` needs of the engine. It is internal, and may change with any release.

mod gumbel;
mod measure;
mod record;

pub use self::{
    gumbel::play,
    measure::{duel, evaluations_by_kernel},
    record::{Example, Record},
};
pub use crate::hex::resnet::{CEILING, CHANNELS, Layers, Output, POOLS, Planes, ResNet, STEP, TAPS};
