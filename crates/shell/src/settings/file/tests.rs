use super::*;

fn saved(file: &str, change: impl Fn(&mut Settings)) -> String {
    let text = SettingsText::parse(file.as_bytes()).unwrap();
    let mut settings = text.settings();
    change(&mut settings);
    let saved = text.with(settings);
    assert_eq!(Settings::parse(&saved), Ok(settings), "{}", String::from_utf8_lossy(&saved));
    String::from_utf8(saved).unwrap()
}

#[test]
fn comments_order_unknown_names_and_line_ends_survive_a_save() {
    let file = "\u{FEFF}# Zoë's\r\nmute   = true # at night\r\ncolour = 'red'\r\nversion = 1\r\n\r\n[mine]\r\nx = 1\r\n# end\r\n";
    assert_eq!(saved(file, |settings| settings.mute = false), file.replace("true", "false"));
    let remarks = SettingsText::parse(file.as_bytes()).unwrap().remarks;
    assert_eq!(remarks[0], "line 3: `colour` is not a setting, so it is passed over");
}

#[test]
fn a_file_stays_version_1_until_it_needs_more() {
    let file = "version = 1 # old\ndisplay = \"sharp\"\n";
    assert!(saved(file, |settings| settings.flashing = false).starts_with(file));
    let changes: [fn(&mut Settings); 3] =
        [|it| it.volume = 50, |it| it.display = Style::Period, |it| _ = it.keys.assign(0, None)];
    assert!(changes.iter().all(|change| saved(file, change).starts_with("version = 2 # old\n")));
}

#[test]
fn any_changes_read_back_from_any_shape_of_file() {
    let files = [
        "",
        "# Only a comment",
        &Settings::default().to_string(),
        "mute = true\n[keys]\nsave = \"F2\" # taken from the display\n[other]\nvolume = 3",
        "keys = { card = 'alt+k' }\ngamepad.enter = 'b'\nglow = 33\ngamepad.escape = 'a'\n",
    ];
    for (seed, file) in (0..100).zip(files.iter().cycle()) {
        saved(file, |settings| {
            let mut random = fastrand::Rng::with_seed(seed);
            for setting in table::all().cycle().take(40) {
                let value = setting.stepped(settings, random.bool());
                (setting.set)(settings, value);
            }
            let key = Shortcut::JOBS[random.usize(..Shortcut::JOBS.len())].usual.filter(|_| seed % 3 > 0);
            settings.keys.assign(random.usize(..Shortcut::JOBS.len()), key);
            let button = Button::JOBS[random.usize(..Button::JOBS.len())].usual;
            settings.gamepad.assign(random.usize(..Button::JOBS.len()), button);
        });
    }
}

#[test]
fn a_wrong_value_is_refused_with_its_line_and_what_is_allowed() {
    for (file, cause) in [
        ("\nvolume = 0.5", "line 2: `volume` may be a whole number from 0 to 100"),
        ("glow = 201", "line 1: `glow` may be a whole number from 0 to 200"),
        ("bezel = \"yes\"", "line 1: `bezel` may be true or false"),
        ("version = 3\nvolume = []", "line 1: this Coverdisk reads versions 1 to 2, not 3"),
        ("keys.save = 'F9'\nkeys.load = 'f9'", "line 2: `keys.load`: f9 is given to `save` too"),
        ("[keys]\ncard = 'Enter'", "line 2: `keys.card`: \"Enter\" can't be used. Use a function key"),
        ("gamepad.card = 3", "line 1: `gamepad.card`: a button is written in quotes"),
        ("keys = 'F1'", "line 1: `keys` is a table"),
    ] {
        let error = Settings::parse(file.as_bytes()).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}
