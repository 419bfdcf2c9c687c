//! Times `queens mark` on a Moodle download of 300 hand-ins in five languages, of which one in four is faulty.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use zip::{ZipWriter, write::SimpleFileOptions};

/// Each language's file ending, and its number of students.
const CLASS: [(&str, usize); 5] = [(".py", 135), (".java", 75), (".cpp", 51), (".c", 27), (".js", 12)];
const STUDENTS_PER_FAULT: usize = 4;

/// The file name and the source of each student.
fn hand_ins() -> Vec<(String, String)> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/correct");
    let source_of = |name: &str| fs::read_to_string(corpus.join(name)).unwrap();
    let mut names: Vec<String> = fs::read_dir(&corpus)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    let table = fs::read_to_string(corpus.with_file_name("faults.tsv")).unwrap();
    let faults: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let mut hand_ins = Vec::new();
    for (ending, count) in CLASS {
        let faulty_count = count / STUDENTS_PER_FAULT;
        let right_names =
            names.iter().filter(|name| name.ends_with(ending)).cycle().take(count - faulty_count);
        hand_ins.extend(right_names.map(|name| (name.clone(), source_of(name))));
        let own_faults = faults.iter().filter(|fault| fault[0].ends_with(ending)).cycle().take(faulty_count);
        hand_ins.extend(
            own_faults
                .map(|fault| (fault[0].to_owned(), source_of(fault[0]).replacen(fault[1], fault[2], 1))),
        );
    }
    hand_ins
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let hand_ins = hand_ins();
    let mut download = ZipWriter::new(File::create(folder.path().join("download.zip")).unwrap());
    for (id, (name, source)) in hand_ins.iter().enumerate() {
        download
            .start_file(
                format!("Student {id}_{id}_assignsubmission_file/{name}"),
                SimpleFileOptions::default(),
            )
            .unwrap();
        // No two hand-ins are the same.
        writeln!(download, "{source}\n{} {id}", if name.ends_with(".py") { "#" } else { "//" }).unwrap();
    }
    download.finish().unwrap();
    for run in ["first", "second"] {
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        command.args(["mark", "download.zip", "--language", "en", "--output", "out"]).current_dir(&folder);
        let output = command.stderr(Stdio::inherit()).output().unwrap();
        assert!(output.status.success());
        assert_eq!(fs::read_dir(folder.path().join("out/feedback")).unwrap().count(), hand_ins.len());
        let summary = String::from_utf8(output.stdout).unwrap();
        println!("the {run} run takes {:.1?}. {}", start.elapsed(), summary.lines().next().unwrap());
    }
}
