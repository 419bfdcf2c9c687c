//! The command line in other languages, and text in Chinese in its files.

use std::{fs, path::Path};

use crate::program::{Run, command, finish, run, run_with_input};

/// Runs on what seems a machine with no fonts.
fn run_without_fonts(arguments: &str, folder: &Path) -> Run {
    let configuration = folder.join("fonts.conf");
    fs::write(&configuration, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.display())).unwrap();
    finish(command(arguments).env("FONTCONFIG_FILE", configuration).current_dir(folder), "")
}

#[cfg(target_os = "linux")]
#[test]
fn a_flag_comes_before_a_link_the_preference_and_the_system() {
    let home = tempfile::tempdir().unwrap();
    let language_of = |arguments: &str| {
        let run =
            finish(command(arguments).env("LANGUAGE", "fr:es_MX").env("XDG_CONFIG_HOME", home.path()), "");
        let languages = [("en", "queen"), ("es", "reina"), ("zh", "皇后")];
        languages
            .into_iter()
            .find(|(_, queen)| run.out.contains(queen))
            .unwrap_or_else(|| panic!("{}", run.errors))
            .0
    };
    assert_eq!(language_of("trace --limit 2"), "es");
    fs::create_dir(home.path().join("queens")).unwrap();
    fs::write(home.path().join("queens/preferences.txt"), "language=zh\n").unwrap();
    assert_eq!(language_of("trace --limit 2"), "zh");
    assert_eq!(language_of("trace --limit 2 --link ?size=4&lang=en"), "en");
    assert_eq!(language_of("trace --limit 2 --link ?size=4&lang=en --language=es"), "es");
    assert_eq!(language_of("--language es trace --limit 2"), "es");
    assert!(run("count --language fr").errors.contains("--language: "));
}

#[test]
fn help_and_mistakes_in_the_arguments_are_translated() {
    assert!(run("solve --help --language es").out.contains("solve [OPCIONES]"));
    let mistake = run("solve --language zh --sise 4");
    assert_eq!(
        (mistake.status, mistake.errors.as_str()),
        (2, "错误：无法识别参数“--sise”；你是不是想输入“--size”？\n")
    );
}

#[test]
fn a_number_is_read_as_each_language_shows_or_types_it() {
    let board_at = |step: &str| finish(command("show --step").arg(step), "").out;
    assert!(!board_at("10039").is_empty());
    assert!(["10\u{a0}039", "１０，０３９"].iter().all(|step| board_at(step) == board_at("10039")));
}

#[test]
fn spanish_output_is_judged_like_english() {
    let queens: String = [2, 4, 1, 3]
        .iter()
        .zip(1..)
        .map(|(column, row)| format!("Reina {row}: fila {row}, columna {column}\n"))
        .collect();
    for (size, text, verdict) in [
        (12, "14\u{a0}200 soluciones", "Right"),
        (12, "Total de soluciones: 14 200", "Right"),
        (12, "Total de soluciones: 14\u{a0}199", "Wrong"),
        (10, "n = 10 724 soluciones", "Right"),
        (4, &queens, "Right"),
    ] {
        let run = run_with_input(&format!("check - -n {size}"), text);
        assert!(run.out.starts_with(verdict), "{text}: {}", run.out);
    }
}

#[test]
fn data_is_the_same_in_every_language() {
    for arguments in [
        "solve -n 9",
        "solve -n 6 --format grid",
        "solve -n 6 --format csv",
        "solve -n 6 --format json",
        "count -n 12",
        "trace -n 5 --format jsonl",
        "stats -n 9 --format csv",
        "stats --strategy hill-climb --runs 100 --format json",
    ] {
        let [english, others @ ..] =
            ["en", "es", "zh"].map(|tag| run(&format!("{arguments} --language {tag}")));
        assert!(english.status == 0 && !english.out.is_empty(), "{arguments}: {}", english.errors);
        assert!(others.iter().all(|other| other.out == english.out), "{arguments}");
    }
    let [english, chinese] = ["en", "zh"].map(|tag| {
        let report = run_with_input(
            &format!("check - --format json --language {tag}"),
            "route1:(0, 0)(1, 1)(2, 2)(3, 3)",
        );
        serde_json::from_str::<serde_json::Value>(&report.out).unwrap()[0].take()
    });
    assert_eq!([&chinese["verdict"], &chinese["fault"]], [&"wrong".into(), &english["fault"]]);
    assert_ne!(chinese["message"], english["message"]);
}

#[test]
fn a_chinese_worksheet_needs_no_font_of_the_system_and_embeds_only_its_glyphs() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["sheet.pdf", "sheet.svg"] {
        let run =
            run_without_fonts(&format!("export --view worksheet --language zh -o {name}"), folder.path());
        assert!(run.status == 0 && !run.errors.contains("U+"), "{}", run.errors);
    }
    let pdf = fs::read(folder.path().join("sheet.pdf")).unwrap();
    assert!(pdf.len() < 80_000, "{} bytes", pdf.len());
    assert!(String::from_utf8_lossy(&pdf).contains(&format!("<{:04X}>", u32::from('皇'))));
    assert!(fs::read_to_string(folder.path().join("sheet.svg")).unwrap().contains("皇后"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_character_that_no_font_has_is_named_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tour.txt"), "?size=4 여왕\n?size=4&step=1 皇后 여왕\n").unwrap();
    let run = run_without_fonts(
        "export --view show --tour tour.txt --seconds 2 --frame 320x180 -o a.gif",
        folder.path(),
    );
    assert!(
        run.status == 0 && run.errors.matches("No font").count() == 1 && run.errors.contains("U+C5EC"),
        "{}",
        run.errors
    );
}
