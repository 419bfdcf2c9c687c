//! Each platform's layout, and the files that it takes back.

use std::fs;

use serde_json::Value;

use super::{Desk, files_in_zip, right_program, worksheet, wrong_program, zip_of};
use crate::correct;

const ONE_SIZE: &str = "task = 'all'\n[[test]]\nsize = 6\npoints = 4\n";

#[test]
fn a_moodle_download_fills_in_its_worksheet() {
    let desk = Desk::new();
    let project = zip_of(&[
        ("hw/src/ListArgument.java", correct("ListArgument.java")),
        ("__MACOSX/hw/._a.java", "?".into()),
    ]);
    let download = zip_of(&[
        ("Ana Núñez_11_assignsubmission_file/queens.py.txt", right_program().into_bytes()),
        ("Ana Núñez_11_assignsubmission_file/report.pdf", b"%PDF-1.4".into()),
        ("Ana Núñez_11_assignsubmission_onlinetext/onlinetext.html", b"<p>Hello</p>".into()),
        ("王小明_12_assignsubmission_file_/作业.zip", zip_of(&[("inner.zip", project)])),
        ("Omar Haddad_13_assignsubmission_file_queens.py", wrong_program().into_bytes()),
        ("Bo Berg_14_assignsubmission_file/report.docx", b"PK".into()),
        (".DS_Store", b"?".into()),
    ]);
    desk.write("download.zip", download);
    desk.write(
        "Grades.csv",
        worksheet(&[
            (11, "Ana Núñez", ""),
            (12, "王小明", ""),
            (13, "Omar Haddad", ""),
            (14, "Bo Berg", ""),
            (15, "Eve Stone", ""),
        ]),
    );
    let summary = desk.mark("download.zip --roster Grades.csv --site https://example.org/queens/");

    assert_eq!(
        desk.columns("out/marks.csv", &["student", "score", "max_score", "verdict", "review"]),
        [
            "Ana Núñez|5|5|right|",
            "Bo Berg|0|5|unknown|yes",
            "Eve Stone|0|5|unknown|yes",
            "Omar Haddad|0|5|wrong|",
            "王小明|5|5|right|"
        ]
    );
    assert_eq!(desk.row("15")["message"], "Nothing was handed in.");
    assert_eq!(
        desk.columns("out/Grades.csv", &["Identifier", "Grade"]),
        [
            "Participant 11|100",
            "Participant 12|100",
            "Participant 13|0",
            "Participant 14|",
            "Participant 15|"
        ]
    );
    let untouched =
        ["Full name", "Status", "Maximum Grade", "Last modified (submission)", "Last modified (grade)"];
    assert_eq!(desk.columns("out/Grades.csv", &untouched), desk.columns("Grades.csv", &untouched));
    assert_eq!(desk.sheet("out/Grades.csv")[2]["Feedback comments"], desk.row("13")["message"]);
    assert_eq!(fs::read_dir(desk.path("out/feedback")).unwrap().count(), 5);

    // Moodle splits a folder's name at each `_`, and wants the participant and the plugin in the places after the first.
    let upload = files_in_zip(&fs::read(desk.path("out/feedback.zip")).unwrap());
    let name_parts: Vec<Vec<&str>> = upload.keys().map(|name| name.split('_').skip(1).collect()).collect();
    assert_eq!(name_parts, ["11", "13", "12"].map(|id| [id, "assignsubmission", "file", "/feedback.html"]));

    let page = desk.page("13");
    assert!(
        page.contains("<mark data-line=\"9\">")
            && page.contains("<svg")
            && page.contains("The first wrong step is step"),
        "{page}"
    );
    assert!(
        page.contains("href=\"https://example.org/queens/?n=4#program=") && !page.contains("abs(c - col)")
    );
    assert!(
        ["Ana", "王", "Berg", "Eve"].iter().all(|name| !page
            .split("#program=")
            .next()
            .unwrap()
            .contains(name))
    );
    assert!(desk.page("12").contains("Replay your run"));
    for line in [
        "Students: 5. Marked: 3. Needing a person: 2.",
        "  5  ██ 2",
        "  1  a queen is kept on an attacked square (attacked)",
        "  Eve Stone  Nothing was handed in.",
    ] {
        assert!(summary.lines().any(|other| other == line), "{line}: {summary}");
    }
    assert_eq!(desk.read("out/summary.txt"), summary);
}

#[test]
fn a_worksheet_may_be_in_another_language_and_for_groups() {
    let desk = Desk::new();
    desk.write("a.toml", ONE_SIZE);
    // The group's id is also that of a student in another group.
    desk.write("download/Grupo A_3_assignsubmission_file/q.py", right_program());
    desk.write("download/Grupo B_9_assignsubmission_file/q.py", wrong_program());
    desk.write(
        "notas.csv",
        "Identificador;Nombre completo;Estado;Grupo;Calificación;Calificación máxima;Se puede cambiar;Entrega;Modificada;Comentarios\r\n\
         Participante1;Ana;Enviado;Grupo A;;7,50;Sí;-;-;\r\nParticipante2;Bo;Enviado;Grupo A;;7,50;Sí;-;-;\r\nParticipante3;Cy;Enviado;Grupo B;;7,50;Sí;-;-;\r\n",
    );
    desk.mark("download --assignment a.toml --roster notas.csv");
    assert_eq!(
        desk.columns("out/notas.csv", &["Nombre completo", "Calificación"]),
        ["Ana|7,5", "Bo|7,5", "Cy|0"]
    );
    assert_eq!(desk.sheet("out/notas.csv")[0]["Comentarios"], "Every test is right.");
    assert_eq!(files_in_zip(&fs::read(desk.path("out/feedback.zip")).unwrap()).len(), 3);
}

#[test]
fn a_canvas_download_fills_in_its_gradebook() {
    let desk = Desk::new();
    desk.write("a.toml", ONE_SIZE);
    let module = right_program().replace("solve(int(sys.argv[1]), [])", "");
    desk.write(
        "submissions.zip",
        zip_of(&[
            (
                "nunezana_101_5001_main-2.py",
                "import sys\nfrom search import solve\nsolve(int(sys.argv[1]), [])\n".into(),
            ),
            ("nunezana_101_5002_search-2.py", module.into_bytes()),
            ("haddadomar_LATE_102_5003_queens.py", wrong_program().into_bytes()),
            ("haddadomar_LATE_102_5009_queens-1.py", right_program().into_bytes()),
            ("王小明_103_5004_hw.zip", zip_of(&[("q.py", wrong_program())])),
            ("bergbo_104_link.html", b"<a></a>".into()),
        ]),
    );
    desk.write(
        "gradebook.csv",
        "Student,ID,SIS User ID,Section,Quiz (7),Queens (8),Current Score\n,,,,,Manual Posting,\n    Points Possible,,,,5.00,20.00,(read only)\n\
         \"Núñez, Ana\",101,,A,3,,60\n\"Haddad, Omar\",102,,A,4,,80\n王小明,103,,A,EX,,\n\"Berg, Bo\",104,,A,,,\n",
    );
    let error = desk.error("submissions.zip --roster gradebook.csv --output out");
    assert!(error.contains("--column: Quiz (7), Queens (8)"), "{error}");
    desk.mark("submissions.zip --assignment a.toml --roster gradebook.csv --column queens");

    assert_eq!(
        desk.columns("out/marks.csv", &["student", "score", "late", "review"]),
        ["Berg, Bo|0||yes", "Haddad, Omar|4|yes|", "Núñez, Ana|4||", "王小明|0||"]
    );
    assert!(desk.row("102")["notes"].contains("later copy: queens.py"));
    assert_eq!(
        desk.columns("out/gradebook.csv", &["ID", "Quiz (7)", "Queens (8)"]),
        ["||Manual Posting", "|5.00|20.00", "101|3|20", "102|4|20", "103|EX|0", "104||"]
    );
    let upload = files_in_zip(&fs::read(desk.path("out/feedback.zip")).unwrap());
    assert_eq!(
        Vec::from_iter(upload.keys()),
        ["haddadomar_LATE_102_5009_queens-1.py", "nunezana_101_5001_main-2.py", "王小明_103_5004_hw.zip"]
    );
    let returned_source = String::from_utf8_lossy(&upload["haddadomar_LATE_102_5009_queens-1.py"]);
    assert!(returned_source.starts_with(&right_program()) && returned_source.contains("\n# Mark: 4 of 4\n"));
    assert_eq!(files_in_zip(&upload["王小明_103_5004_hw.zip"])["feedback.html"], desk.page("103").as_bytes());
}

#[test]
fn classroom_repositories_are_matched_with_their_students() {
    let desk = Desk::new();
    desk.write("a.toml", ONE_SIZE);
    for (repository, program) in [
        ("n-queens-ana", right_program()),
        ("n-queens-mary-ana", wrong_program()),
        ("n-queens-zed", right_program()),
    ] {
        desk.write(&format!("n-queens-submissions/{repository}/src/queens.py"), program);
        desk.write(&format!("n-queens-submissions/{repository}/README.md"), "# Queens");
        desk.write(&format!("n-queens-submissions/{repository}/.github/workflows/run.py"), "print(1)");
    }
    desk.write("n-queens-submissions/n-queens-empty/.git/HEAD", "ref: refs/heads/main");
    desk.write(
        "roster.csv",
        "identifier,github_username,github_id,name\nAna N,Ana,1,\nMary A,mary-ana,2,\nNot Joined,,,\nEm,empty,3,\n",
    );
    desk.mark("n-queens-submissions --assignment a.toml --roster roster.csv");
    assert_eq!(
        desk.columns("out/marks.csv", &["student", "id", "score", "review"]),
        [
            "Ana N|ana|4|",
            "Em|empty|0|yes",
            "Mary A|mary-ana|0|",
            "Not Joined|Not Joined|0|yes",
            "zed|zed|4|yes"
        ]
    );
    assert_eq!(
        desk.columns("out/roster.csv", &["identifier", "score"]),
        ["Ana N|4", "Mary A|0", "Not Joined|", "Em|"]
    );

    fs::rename(desk.path("n-queens-submissions"), desk.path("repos")).unwrap();
    fs::remove_dir_all(desk.path("out")).unwrap();
    desk.write(
        "grades.csv",
        "assignment_name,github_username,roster_identifier,student_repository_name,points_awarded,points_available\n\
         n-queens,Ana,Ana N,n-queens-Ana,0,10\nn-queens,mary-ana,Mary A,n-queens-mary-ana,0,10\n",
    );
    desk.mark("repos --assignment a.toml --roster grades.csv");
    assert_eq!(
        desk.columns("out/grades.csv", &["github_username", "points_awarded"]),
        ["Ana|10", "mary-ana|0"]
    );
}

#[test]
fn gradescope_gets_a_result_for_each_test() {
    let desk = Desk::new();
    desk.write("a.toml", "task = 'all'\n[[test]]\nsize = 4\npoints = 1.5\n[[test]]\nsize = 5\n");
    // Column 0 is never tried in the first row, which loses nothing on 4 × 4.
    desk.write("submission/queens.py", right_program().replace("in range(n):", "in range(not cols, n):"));
    let output = desk.run("submission --assignment a.toml --format gradescope --site https://example.org/");
    assert!(output.status.success(), "{output:?}");
    let results: Value = serde_json::from_slice(&output.stdout).unwrap();
    let documented_keys = [
        "score",
        "execution_time",
        "output",
        "output_format",
        "test_output_format",
        "test_name_format",
        "visibility",
        "extra_data",
        "tests",
    ];
    assert!(
        results.as_object().unwrap().keys().all(|key| documented_keys.contains(&key.as_str())),
        "{results}"
    );
    assert_eq!(results["score"], 1.5);
    let tests = results["tests"].as_array().unwrap().iter();
    let cells: Vec<String> = tests
        .map(|test| ["name", "score", "max_score", "status"].map(|key| test[key].to_string()).join(" "))
        .collect();
    assert_eq!(
        cells,
        [r#""4 × 4: all solutions" 1.5 1.5 "passed""#, r#""5 × 5: all solutions" 0.0 1.0 "failed""#]
    );
    let html = results["output"].as_str().unwrap();
    assert!(
        html.contains("Look at line 8") && html.contains("<a href=\"https://example.org/?n=5#program="),
        "{html}"
    );
}

#[test]
fn without_a_task_a_program_that_answers_another_than_most_needs_a_person() {
    let desk = Desk::new();
    desk.write("class/a.py", right_program());
    desk.write("class/b.py", right_program());
    desk.write("class/c.py", right_program().replace("print(cols)", "print(cols); sys.exit()"));
    assert!(desk.mark("class").contains("Most of the class answers for all solutions."));
    assert_eq!(desk.columns("out/marks.csv", &["id", "score", "review"]), ["a|5|", "b|5|", "c|0|yes"]);
    assert!(!desk.page("c").contains("the class"));
}
