//! The whole product, played as a person plays it: type, click, look.

mod archimedes;
mod endurance;
mod every_game;
mod fourinarow;
mod hardware_2;
mod hardware_3;
mod hex;
mod hneftafl;
mod host_keys;
mod input;
mod keeping;
mod longest;
mod losses;
mod menu;
mod overlay;
mod player;
mod snapshots;
mod sound;
mod spectrum;
mod turnup;
