//! The real window, under a display of its own, driven by xdotool.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use malus::game::{Event, Game, Playback};
use malus::host::bundle;
use malus::office::Office;
use malus::qa::checkpoints;
use malus::ui::Label;
use malus::ui::input::Input;
use tempfile::TempDir;

use crate::harness::{command, library};

/// Ends its process when the test ends, however that is.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desk {
    game: Running,
    _manager: Running,
    _server: Running,
    display: String,
    window: String,
    folder: TempDir,
}

pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let found = (0..600).find_map(|_| {
        attempt().or_else(|| {
            sleep(Duration::from_millis(100));
            None
        })
    });
    found.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

fn tool(display: &str, line: &str) -> Option<String> {
    let mut words = line.split(' ');
    let output = Command::new(words.next()?)
        .args(words)
        .env("DISPLAY", display)
        .output();
    let output = output.expect("scripts/test installs the X11 tools");
    (output.status.success()).then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

impl Desk {
    /// The game's title screen, on a French keyboard, with a checkpoint as the player's own save.
    fn open(checkpoint: &str) -> Self {
        Self::open_with(checkpoint, &[])
    }

    pub fn open_with(checkpoint: &str, arguments: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("scripts/test installs Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.unwrap().unwrap());
        let manager = Command::new("openbox")
            .env("DISPLAY", &display)
            .stderr(Stdio::null())
            .spawn();
        let manager = Running(manager.unwrap());
        eventually("the window manager", || {
            tool(&display, "xdotool get_desktop")
        });
        // xdotool's keyboard only takes a layout once it has been used.
        tool(&display, "xdotool key shift")
            .and(tool(&display, "setxkbmap fr"))
            .unwrap();

        let folder = TempDir::new().unwrap();
        std::fs::write(
            folder.path().join("save.json"),
            checkpoints::load(checkpoint).unwrap().to_json(),
        )
        .unwrap();
        let mut game = command(folder.path(), &["--data-dir", "."]);
        game.args(arguments)
            .env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LC_ALL", "C.UTF-8");
        let game = Running(game.env_remove("WAYLAND_DISPLAY").spawn().unwrap());
        let window = eventually("the window", || {
            let active = tool(&display, "xdotool getactivewindow")?;
            (tool(&display, &format!("xdotool getwindowname {active}"))? == "MalusOS")
                .then_some(active)
        });
        Self {
            game,
            _manager: manager,
            _server: server,
            display,
            window,
            folder,
        }
    }

    fn xdotool(&self, line: &str) {
        tool(
            &self.display,
            &format!("xdotool {}", line.replace("WINDOW", &self.window)),
        )
        .unwrap();
    }

    /// Waits until the window has really lost the focus. Asking for a bundle brings it back.
    fn minimise(&self) {
        self.xdotool("windowminimize --sync WINDOW");
        let focus = || tool(&self.display, "xdotool getwindowfocus -f");
        eventually("the focus to go", || {
            (focus().as_ref() != Some(&self.window)).then_some(())
        });
        sleep(Duration::from_millis(500));
    }

    /// A new bundle. A key that is sent while the window is getting the focus back is lost, so it
    /// asks again until there is one.
    fn bundle(&mut self) -> PathBuf {
        let reports = self.folder.path().join("reports");
        let numbered = |number: usize| reports.join(format!("report-{number:03}"));
        let folder = (1..).map(numbered).find(|folder| !folder.exists()).unwrap();
        let mut polls = 0_u32;
        eventually("a bundle", || {
            assert_eq!(
                self.game.0.try_wait().unwrap(),
                None,
                "the game has stopped"
            );
            if polls.is_multiple_of(30) && !folder.exists() {
                self.xdotool("windowactivate --sync WINDOW key F8");
            }
            polls += 1;
            folder.join("screenshot.png").exists().then_some(())
        });
        folder
    }

    /// The state of the game in the window, as its own bug report reproduces it.
    fn look(&mut self) -> Game {
        let (header, entries) = bundle::read(&self.bundle()).unwrap();
        let mut game = Game::new(library(), header.beginning);
        let mut playback = Playback::new(entries, header.ticks);
        while playback.step(&mut game) {}
        assert_eq!(playback.first_difference, None);
        game
    }

    /// Waits for a label to be showing and still.
    pub fn find(&mut self, words: &str, within: &str) -> Label {
        let mut last = None;
        eventually(words, || {
            let is_it = |label: &Label| {
                label.words == words && label.surface_name == within && label.point.is_some()
            };
            let now = self.look().labels().into_iter().find(is_it);
            let before = std::mem::replace(&mut last, now.clone());
            now.filter(|now| before.is_some_and(|before| before.bounds == now.bounds))
        })
    }

    fn point_at(&mut self, words: &str, within: &str) -> Label {
        let label = self.find(words, within);
        let at = label.point.unwrap();
        self.xdotool(&format!(
            "mousemove --window WINDOW {:.0} {:.0}",
            at.x, at.y
        ));
        label
    }

    pub fn click(&mut self, words: &str, within: &str) {
        self.point_at(words, within);
        self.xdotool("click 1");
    }
}

fn screenshot(bundle: &Path) -> image::RgbImage {
    image::open(bundle.join("screenshot.png"))
        .unwrap()
        .into_rgb8()
}

#[test]
fn the_desktop_is_clicked_dragged_typed_into_and_saved_on_quitting() {
    let mut desk = Desk::open("monday");
    desk.click("CONTINUE", "");
    desk.click("Wax", "Taskbar");
    let before = desk.point_at("Wax", "Wax").bounds;
    desk.xdotool("mousedown 1 mousemove_relative 20 60 mousemove_relative 20 60 mouseup 1");
    let after = desk.find("Wax", "Wax").bounds;
    assert_eq!((after.x - before.x, after.y - before.y), (40.0, 120.0));

    desk.click("Launcher", "Taskbar");
    desk.find("Search", "Launcher");
    // By place: the key where a US keyboard has W, a dead circumflex and E, then AltGr with 0.
    desk.xdotool("key 25 34 26 keydown 108 key 19 keyup 108");
    desk.find("zê@", "Launcher");

    desk.xdotool("windowsize --sync WINDOW 1 1 windowsize --sync WINDOW 1000 700");
    desk.minimise();
    desk.click("Quit", "Menu");
    assert!(eventually("the game to quit", || desk.game.0.try_wait().unwrap()).success());
    let save = std::fs::read_to_string(desk.folder.path().join("save.json")).unwrap();
    assert!(save.contains("opened-wax"));
}

#[test]
fn the_office_captures_the_mouse_turns_walks_and_lets_go() {
    let eye = |game: &Game| {
        let mut scene = Default::default();
        game.part::<Office>().unwrap().day().scene(1.0, &mut scene);
        scene.eye
    };
    let mut desk = Desk::open("office");
    desk.click("CONTINUE", "");
    eventually("the player to have control", || {
        let before = eye(&desk.look()).yaw_radians;
        desk.xdotool("mousemove_relative 7 0");
        (eye(&desk.look()).yaw_radians != before).then_some(())
    });
    let (before, first) = (eye(&desk.look()), desk.bundle());
    desk.xdotool("mousemove_relative 900 0 sleep 0.3");
    let (after, second) = (eye(&desk.look()), desk.bundle());
    assert!((after.yaw_radians - before.yaw_radians).abs() > 0.3);
    assert!(screenshot(&first) != screenshot(&second));
    let turned = |folder: &Path| -> f32 {
        let entries = bundle::read(folder).unwrap().1.into_iter();
        entries
            .map(|entry| {
                if let Event::Input(Input::Look(by)) = entry.1 {
                    by.x
                } else {
                    0.0
                }
            })
            .sum()
    };
    assert_eq!(turned(&second) - turned(&first), 900.0);

    // The key where W is on a US keyboard walks, though here it types Z.
    desk.xdotool("keydown 25");
    eventually("the player to walk", || {
        (eye(&desk.look()).position.distance(after.position) > 0.3).then_some(())
    });
    desk.minimise();
    desk.xdotool("keyup 25");
    desk.find("Resume", "Menu");
    assert!(!desk.look().captures_mouse());
}

#[test]
fn with_no_display_or_no_gpu_one_sentence_gives_the_cause_and_the_fix() {
    let folder = TempDir::new().unwrap();
    let failure = |command: &mut Command| {
        let output = command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    let said = failure(&mut command(folder.path(), &["--data-dir", "."]));
    assert!(
        said.contains("no display") && said.contains("malus run") && said.lines().count() == 1,
        "{said}"
    );
    let said = failure(
        command(folder.path(), &["run", "-e", "shot a.png"]).env("VK_ICD_FILENAMES", "none"),
    );
    assert!(
        said.contains("no usable graphics adapter") && said.contains("mesa-vulkan-drivers"),
        "{said}"
    );
}
