//! `malus store`: the icons and tables that Valve's site asks for.

use std::io::Cursor;
use std::path::PathBuf;
use std::process::ExitCode;

use image::{ImageFormat, ImageResult};

use super::{Common, Outcome, print};
use crate::content::Library;
use crate::game::icons;
use crate::game::standing::{PRESENCES, STATS, api_name};
use crate::host::{files, save_names};

const MEDAL_PX: u32 = 256;
const ICON_PX: [u32; 5] = [16, 32, 48, 64, 256];

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn main(Args { out }: Args, common: &Common) -> Outcome {
    let library = common.library()?;
    for each in &library.achievements {
        for (earned, state) in [(true, "earned"), (false, "locked")] {
            let name = format!("achievements/{}-{state}.jpg", api_name(&each.meta.id));
            files::write_picture(&out.join(name), icons::medal(each, earned, MEDAL_PX))?;
        }
    }
    files::write_picture(&out.join("icon.png"), icons::emblem(512))?;
    files::write(&out.join("icon.ico"), &windows_icon()?)?;
    for (name, text) in [
        ("achievements.tsv", achievements(&library)),
        ("stats.tsv", stats(&library)),
        ("cloud.tsv", cloud()),
        ("presence.vdf", presence(&library)),
    ] {
        files::write(&out.join(name), text.as_bytes())?;
    }
    print(format!("icons and tables are in {}", out.display()));
    Ok(ExitCode::SUCCESS)
}

fn table<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| {
        let cells = cells.map(|cell| cell.replace(char::is_control, " "));
        cells.join("\t") + "\n"
    };
    let all = std::iter::once(heads.map(String::from)).chain(rows);
    all.map(line).collect()
}

fn achievements(library: &Library) -> String {
    let rows = library.achievements.iter().map(|each| {
        let hidden = if each.hidden { "yes" } else { "no" };
        let (name, title) = (api_name(&each.meta.id), each.meta.title.clone());
        [name, title, each.body.plain(), hidden.into()]
    });
    table(["API name", "Display name", "Description", "Hidden"], rows)
}

fn stats(library: &Library) -> String {
    let rows = STATS.into_iter().map(|(id, _)| {
        let title = library.words.get(&format!("stat-{id}"));
        [api_name(id), title, "INT".into(), "yes".into()]
    });
    table(["API name", "Display name", "Type", "Increment only"], rows)
}

/// The slots and nothing else: settings, locks and earlier copies belong to one machine.
fn cloud() -> String {
    let rows = save_names().map(|name| {
        let (root, folder) = ("WinAppDataRoaming", "MalusOS/data");
        let (linux_root, linux_folder) = ("LinuxXdgDataHome", "malusos");
        [root, folder, &name, "All OSes", linux_root, linux_folder].map(String::from)
    });
    let heads = [
        "Root",
        "Subdirectory",
        "Pattern",
        "OS",
        "Linux override: new root",
        "Linux override: replace path",
    ];
    table(heads, rows)
}

fn presence(library: &Library) -> String {
    let say = |key: &str| (library.words.get(key).replace('\\', "\\\\")).replace('"', "\\\"");
    let tokens = PRESENCES.map(|id| {
        let words = say(&format!("presence-{id}"));
        format!("\t\t\"#{}\" \"{words}\"\n", api_name(id))
    });
    let (language, tokens) = (say("steam-language"), tokens.concat());
    format!("\"lang\"\n{{\n\t\"Language\" \"{language}\"\n\t\"Tokens\"\n\t{{\n{tokens}\t}}\n}}\n")
}

/// An `.ico` file is a directory of sizes, and then a PNG for each.
fn windows_icon() -> ImageResult<Vec<u8>> {
    let mut directory = vec![0, 0, 1, 0, ICON_PX.len() as u8, 0];
    let (start, mut pictures) = (directory.len() + 16 * ICON_PX.len(), Vec::new());
    for side in ICON_PX {
        let mut png = Cursor::new(Vec::new());
        icons::emblem(side).write_to(&mut png, ImageFormat::Png)?;
        // A side of 256 is written as 0. Then come no palette, one plane and 32 bits a pixel.
        directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        for number in [png.get_ref().len(), start + pictures.len()] {
            directory.extend((number as u32).to_le_bytes());
        }
        pictures.append(png.get_mut());
    }
    Ok([directory, pictures].concat())
}
