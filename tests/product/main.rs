//! The whole product, played as a person plays it: type, click, look.

mod fourinarow;
mod menu;
mod player;
mod spectrum;
mod turnup;
