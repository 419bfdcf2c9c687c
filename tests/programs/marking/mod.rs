//! `queens mark`, from a platform's download to the files that go back to it.

mod archives;
mod assignments;
mod platforms;
mod reruns;

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Read, Write},
    path::PathBuf,
    process::Output,
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{Folder, correct, queens};

type Row = BTreeMap<String, String>;

const WORKSHEET_HEADER: &str = "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\",\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n";

fn right_program() -> String {
    correct("list_appends.py")
}

/// It is wrong at every size, by a fault on line 9.
fn wrong_program() -> String {
    right_program().replace("abs(c - col)", "(c - col)")
}

fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(contents.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn files_in_zip(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let read_file = |index| {
        let mut entry = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into_owned(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(read_file).collect()
}

fn worksheet(students: &[(u32, &str, &str)]) -> String {
    let row = |(id, name, grade): &(u32, &str, &str)| {
        format!(
            "\"Participant {id}\",\"{}\",s{id}@example.org,\"Submitted for grading\",{grade},100.00,Yes,\"Monday, 1 March 2027, 9:00 AM\",-,\n",
            name.replace('"', "\"\"")
        )
    };
    WORKSHEET_HEADER.to_owned() + &students.iter().map(row).collect::<String>()
}

/// A marker's folder, in which the output goes to `out`.
struct Desk(Folder);

impl Desk {
    fn new() -> Self {
        Self(Folder::new())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, arguments: &str) -> Output {
        queens(&["mark"]).args(arguments.split(' ')).current_dir(self.path("")).output().unwrap()
    }

    /// Returns the summary.
    fn mark(&self, arguments: &str) -> String {
        let output = self.run(&format!("{arguments} --output out"));
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The message of a run that is refused.
    fn error(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn sheet(&self, name: &str) -> Vec<Row> {
        csv::Reader::from_path(self.path(name)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// These cells of each row, joined by `|`.
    fn columns(&self, name: &str, columns: &[&str]) -> Vec<String> {
        let cells_of =
            |row: Row| columns.iter().map(|&column| row[column].as_str()).collect::<Vec<_>>().join("|");
        self.sheet(name).into_iter().map(cells_of).collect()
    }

    fn row(&self, id: &str) -> Row {
        self.sheet("out/marks.csv").into_iter().find(|row| row["id"] == id).unwrap()
    }

    fn page(&self, id: &str) -> String {
        self.read(&format!("out/{}", self.row(id)["feedback"]))
    }
}
