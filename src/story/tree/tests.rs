use super::*;
use crate::base::random::Random;
use crate::content::Source;

fn library() -> Library {
    let files = [
        (
            "en/files/todo.md",
            "---\ntitle: todo.txt\nfolder: Desktop\n---\nring {player}",
        ),
        (
            "en/files/pitch.md",
            "---\ntitle: pitch.txt\nfolder: Desktop/Game\n---\nghosts",
        ),
        (
            "en/files/later.md",
            "---\ntitle: later.txt\nfolder: Desktop\nday: 3\n---\nsoon",
        ),
        (
            "en/files/photo.md",
            "---\ntitle: mum.jpg\nfolder: Reclaimed\n---\ngone",
        ),
    ];
    Library::load(&Source::memory(&files), "en").0
}

fn names(library: &Library, progress: &Progress, folder: &str) -> Vec<String> {
    let entries = Tree::new(library, progress).list(folder).unwrap();
    entries.into_iter().map(|entry| entry.name).collect()
}

#[test]
fn a_folder_lists_its_folders_first_and_only_what_exists_today() {
    let (library, progress) = (library(), Progress::default());
    assert_eq!(
        names(&library, &progress, "/"),
        ["Desktop", "Documents", "Reclaimed"]
    );
    assert_eq!(
        names(&library, &progress, "/desktop/"),
        ["Game", "todo.txt"]
    );
    let tree = Tree::new(&library, &progress);
    assert_eq!(
        tree.list("/Desktop/todo.txt").err(),
        Some(TreeError::NotFolder)
    );
    assert_eq!(tree.nearest("/Desktop/later.txt").path, DESKTOP);
    assert_eq!(
        join("/Desktop/Game", "../../../Documents/./a"),
        "/Documents/a"
    );
}

#[test]
fn a_note_keeps_exactly_what_was_written_up_to_its_limit() {
    let (library, mut progress) = (library(), Progress::default());
    let note = progress
        .create_file(&library, DESKTOP, "later.txt", false)
        .unwrap();
    assert_eq!(note, "/Desktop/later 2.txt");
    let words = "{player} **[[todo]]**\n^id";
    assert_eq!(
        progress.write_note(&library, &note, words),
        Ok(vec![crate::story::Effect::flag("wrote-note")])
    );
    let long = "é".repeat(MOST_NOTE_CHARS + 1);
    assert_eq!(
        progress.write_note(&library, &note, &long),
        Err(TreeError::LongNote)
    );
    let tree = Tree::new(&library, &progress);
    assert_eq!(tree.entry(&note).unwrap().text(&progress).unwrap(), words);
}

#[test]
fn what_is_refused_changes_nothing_and_can_be_explained() {
    let (library, mut progress) = (library(), Progress::default());
    let folder = progress
        .create_file(&library, DESKTOP, "Mine", true)
        .unwrap();
    let inner = progress
        .create_file(&library, &folder, "Inner", true)
        .unwrap();
    let before = progress.clone();
    let refusals = [
        (
            progress.rename_file(&library, &folder, "TODO.txt"),
            TreeError::Taken,
        ),
        (
            progress.rename_file(&library, &folder, "a/b"),
            TreeError::BadName,
        ),
        (
            progress.rename_file(&library, &folder, ".."),
            TreeError::BadName,
        ),
        (
            progress.rename_file(&library, &folder, &"n".repeat(61)),
            TreeError::LongName,
        ),
        (
            progress.rename_file(&library, "/Desktop/todo.txt", "x"),
            TreeError::ReadOnly,
        ),
        (
            progress.move_file(&library, &folder, &inner),
            TreeError::InsideItself,
        ),
        (
            progress.move_file(&library, &folder, "/Nowhere"),
            TreeError::Missing,
        ),
        (
            progress.restore_file(&library, "/Reclaimed/mum.jpg"),
            TreeError::ReadOnly,
        ),
        (
            progress.create_file(&library, RECLAIMED, "x", false),
            TreeError::ReadOnly,
        ),
        (progress.copy_file(&library, &folder), TreeError::IsFolder),
    ];
    let strings = Library::load(&Source::BuiltIn, "en").0;
    for (result, error) in refusals {
        assert_eq!(result, Err(error));
        assert!(error.explain(&strings).ends_with('.'));
    }
    assert_eq!(progress, before);
}

#[test]
fn a_reclaimed_folder_comes_back_whole_and_an_orphan_goes_to_documents() {
    let (library, mut progress) = (library(), Progress::default());
    let folder = progress
        .create_file(&library, DESKTOP, "Mine", true)
        .unwrap();
    let note = progress
        .create_file(&library, &folder, "a.txt", false)
        .unwrap();
    let before = progress.clone();
    let binned = progress.move_file(&library, &folder, RECLAIMED).unwrap();
    assert_eq!(names(&library, &progress, &binned), ["a.txt"]);
    progress.restore_file(&library, &binned).unwrap();
    assert_eq!(progress, before);

    let orphan = progress.move_file(&library, &note, RECLAIMED).unwrap();
    progress.move_file(&library, &folder, RECLAIMED).unwrap();
    assert_eq!(
        progress.restore_file(&library, &orphan).unwrap(),
        "/Documents/a.txt"
    );
    progress.empty_reclaimed();
    assert_eq!(names(&library, &progress, RECLAIMED), ["mum.jpg"]);
}

#[test]
fn no_run_of_changes_loses_or_hides_a_file() {
    let (library, mut progress) = (library(), Progress::default());
    let (mut random, mut made) = (Random::new(3, "tree"), 0);
    for _ in 0..600 {
        let paths: Vec<_> = Tree::new(&library, &progress)
            .walk()
            .map(|entry| entry.path.clone())
            .collect();
        let [path, other] = [(); 2].map(|()| random.pick(&paths).unwrap());
        let name = random
            .pick(&["a", "A", "a 2", "todo.txt", "Game", "Reclaimed", "İ"])
            .unwrap();
        match random.below(6) {
            0 => {
                made += usize::from(
                    progress
                        .create_file(&library, path, name, random.chance(0.7))
                        .is_ok(),
                )
            }
            1 => drop(progress.rename_file(&library, path, name)),
            2 => drop(progress.move_file(&library, path, RECLAIMED)),
            3 => drop(progress.restore_file(&library, path)),
            _ => drop(progress.move_file(&library, path, other)),
        }
        let tree = Tree::new(&library, &progress);
        assert_eq!(
            tree.walk().filter(|entry| entry.own.is_some()).count(),
            made
        );
        assert!(
            tree.walk()
                .all(|entry| tree.list(parent(&entry.path)).is_ok())
        );
    }
    assert!(made > 20);
}
