//! What is kept from one scene to the next never shows.

use std::time::Instant;

use coverdisk_abi::keys::Button;
use coverdisk_display::Size;
use coverdisk_shell::{
    Shell,
    drawing::{Compositor, Textures},
    typing::Press,
};
use fastrand::Rng;

use super::{Hurry, with_shell};

/// Does something or nothing, and runs a frame.
fn fidget(shell: &mut Shell, random: &mut Rng) {
    match random.u8(..30) {
        0..=3 => shell.point(Some([random.f64() * 500.0, random.f64() * 340.0])),
        4 => shell.button_down(Button::Left),
        5 | 6 => shell.button_up(Button::Left),
        7 => shell.resize(Size { width: random.u32(300..500), height: random.u32(200..340) }),
        8..=11 => {
            let key = ["F1", "F2", "F4", "Escape", "Enter", "ArrowRight"][random.usize(..6)];
            shell.key_down(&Press { code: key.into(), key: key.into(), ..Press::default() });
            shell.key_up(key);
        }
        _ => {}
    }
    shell.runtime.hurry(1);
}

#[test]
fn each_scene_has_the_picture_that_the_machine_shows() {
    for cartridge in ["menu", "turnup", "hex", "fourinarow"] {
        with_shell(cartridge, |shell| {
            let mut random = Rng::with_seed(1);
            for frame in 0..300 {
                fidget(shell, &mut random);
                assert!(
                    *shell.scene(Instant::now()).picture == shell.picture(),
                    "{cartridge}, frame {frame}"
                );
            }
        });
    }
}

#[test]
fn drawing_each_change_gives_the_same_as_drawing_afresh() {
    with_shell("hex", |shell| {
        shell.resize(Size { width: 420, height: 320 });
        let (mut random, mut pixels, mut unchanged) = (Rng::with_seed(2), Vec::new(), 0);
        let (mut compositor, mut textures) = (Compositor::default(), Textures::default());
        for frame in 0..100 {
            fidget(shell, &mut random);
            let scene = shell.scene(Instant::now());
            unchanged += u32::from(compositor.compose(&scene, &mut pixels).is_empty());
            let (mut afresh, mut fresh_textures) = (Vec::new(), Textures::default());
            Compositor::default().compose(&scene, &mut afresh);
            assert!(pixels == afresh, "frame {frame}");

            textures.update(&scene);
            fresh_textures.update(&scene);
            assert!(textures.overlay.texels == fresh_textures.overlay.texels, "frame {frame}");
            assert!(textures.picture.texels[..640 * 512] == fresh_textures.picture.texels[..640 * 512]);
        }
        assert!(unchanged > 20, "only {unchanged} frames were left undrawn");
    });
}
