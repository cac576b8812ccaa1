//! The whole product, played as a person plays it: type, click, look.

mod archimedes;
mod fourinarow;
mod hex;
mod hneftafl;
mod menu;
mod player;
mod spectrum;
mod turnup;
