//! What forms mean, and how they fail.

use spacewar_lisp::{Interpreter, Splitter};

/// What each form printed, then its value or error.
fn run(text: &str) -> Vec<String> {
    let mut lisp = Interpreter::default();
    let answers = Splitter::all(text).into_iter().map(|form| lisp.run(&form, &mut ()));
    answers
        .map(|answer| {
            answer.output + &answer.value.unwrap_or_else(|error| format!("Error: {error}"))
        })
        .collect()
}

#[test]
fn forms_give_their_values() {
    for (text, value) in [
        (
            "'(spacewar:Foo spacewar::bar ':corner t nil () 40. .12 -1.5e3 #o17 #xFF 1+ \"a\\\"/\")",
            "(FOO BAR (QUOTE :CORNER) T NIL NIL 40 0.12 -1500.0 15 255 1+ \"a\\\"/\")",
        ),
        ("(+ 1 ; one\r\n 2 #| (two |# 3)", "6"),
        (
            "(list (// 7 2) (// -7 2) (// 7 2.0) (/ 7 2) (/ 6 2) (- 3) (1+ 1) (mod -7 2) (remainder -7 2))",
            "(3 -3 3.5 3.5 3 -3 2 1 -1)",
        ),
        (
            "(list (fix -1.5) (round 2.5) (sqrt 16) (expt 2 10) (expt 2 -1) (max 1 2.5) (abs -2))",
            "(-2 2 4.0 1024 0.5 2.5 2)",
        ),
        (
            "(list (< 1 2 3) (< 1 3 2) (= 1 1.0) (>= 2 2) (not 1) (and) (or) (and 1 2) (or nil 3))",
            "(T NIL T T NIL T NIL 2 3)",
        ),
        (
            "(list (if nil 1 2 3) (when t 1) (unless t 1) (cond (nil 1) (2)) (cond (nil 1) (t 4)))",
            "(3 1 NIL 2 4)",
        ),
        ("(let ((x 1)) (list (let ((x 2) (y x)) y) (let* ((x 2) (y x)) y)))", "(1 2)"),
        (
            "(defun counter () (let ((n 0)) #'(lambda () (setq n (1+ n))))) (setq c (counter)) (funcall c) (funcall c)",
            "2",
        ),
        ("(defvar x 1) (defvar x 2) (defun x () x) (list (let ((x 3)) (x)) (x))", "(3 1)"),
        ("(defvar x 1) (let ((x 2)) (car 1)) x", "1"),
        (
            "(defun f (a &optional (b a) &rest c) (list a b c)) (list (f 1) (f 1 2 3 4))",
            "((1 1 NIL) (1 2 (3 4)))",
        ),
        (
            "(list (apply '+ 1 '(2 3)) (mapcar #'* '(1 2) '(3 4)) ((lambda (x) x) 5) (funcall '(lambda () 6)))",
            "(6 (3 8) 5 6)",
        ),
        ("(let (all) (dotimes (i 3 (cons i all)) (push i all)))", "(3 2 1 0)"),
        ("(dolist (x '(1 2 3)) (when (evenp x) (return x)))", "2"),
        (
            "(list (assq 'b '((a . 1) (b . 2))) (assoc \"b\" '((\"b\" 3))) (append '(1) '(2) 3) (member '(1) '(0 (1) 2)))",
            "((B . 2) (\"b\" 3) (1 2 . 3) ((1) 2))",
        ),
        ("(defun down (n) (if (= n 0) 0 (1+ (down (1- n))))) (down 1000)", "1000"),
        ("(defun down (n) (if (= n 0) 'done (down (1- n)))) (down 100000)", "DONE"),
        ("(setq ibase 8) (list 40 40. 4.5)", "(32 40 4.5)"),
        ("(setq base 8 ibase 8) (list 40 -40.)", "(40 -50)"),
        ("(format t \"~a is ~o~%\" \"it\" 8)", "it is 10\nNIL"),
        ("(print \"a\")", "\"a\"\n\"a\""),
        ("(describe 'fix)", "(FIX number)\n  The whole number at or below.\nFIX"),
        ("(apropos 'sqr)", "(SQRT number): The square root.\n(SQRT)"),
    ] {
        assert_eq!(run(text).last().unwrap(), value, "{text}");
    }
}

#[test]
fn an_error_names_its_cause_and_spoils_no_later_form() {
    let deep = format!("{}{}", "(".repeat(100_000), ")".repeat(100_000));
    let long = format!("'({})", "x ".repeat(600_000));
    for (text, cause) in [
        ("(sqr 2)", "there is no function SQR; the nearest is (SQRT number)"),
        ("car", "there is no variable CAR; the nearest is (CAR list)"),
        ("(car 1 2)", "is written (CAR list)"),
        ("(+ 1 'a)", "A is not a number"),
        ("(setq t 1)", "T is not a name"),
        ("(setq ibase 1)", "from 2 to 10"),
        ("(list (a . b c) \")\" 1)", "a dot belongs"),
        (")", "closes nothing"),
        ("tv:beep", "no package TV"),
        ("(// 1 0)", "division by zero"),
        ("(sqrt -1)", "not a real number"),
        ("(* 4294967296 4294967296)", "overflow"),
        ("(// -9223372036854775808 -1)", "overflow"),
        ("(fix 1e300)", "overflow"),
        ("(* 1e300 1e300)", "overflow"),
        ("99999999999999999999", "overflow"),
        ("(load \"x\")", "no files here"),
        ("(loop)", "stopped after"),
        ("(progn (defun f () (f)) (f))", "stopped after"),
        ("(progn (defun f () (1+ (f))) (f))", "stack overflow"),
        (
            "(progn (defun f (x) (dolist (y x) (let* ((base 10)) (mapcar 'f (list x))))) (f '(1)))",
            "stack overflow",
        ),
        ("(progn (defun f (&optional (x (f))) x) (f))", "stack overflow"),
        ("(progn (setq x '(eval x)) (eval x))", "stack overflow"),
        (
            "(progn (setq x (make-list 5000)) (apply 'funcall (mapcar (lambda (x) 'funcall) x)))",
            "stopped after|stack overflow",
        ),
        ("(make-list 1000000000000)", "out of memory"),
        ("(let ((x '(1))) (loop (setq x (append x x))))", "out of memory"),
        ("(let (x) (dotimes (i 500000 x) (setq x (list x))))", "nested at most"),
        ("(let (x) (dotimes (i 99 x) (setq x (cons x x))))", "too large to print"),
        (
            "(let (x y) (dotimes (i 99 (equal x y)) (setq x (cons x x) y (cons y y))))",
            "stopped after",
        ),
        ("(let ((s \"x\")) (loop (setq s (format nil \"~a~a\" s s))))", "at most"),
        ("(loop (print 123456789))", "may print at most"),
        (&deep, "nested at most"),
        (&long, "bytes long"),
    ] {
        let answers = run(&format!("{text} (+ 1 1)"));
        let error = answers[0].rsplit_once("Error: ").map_or("", |parts| parts.1);
        assert!(cause.split('|').any(|cause| error.contains(cause)), "{text:.80} gave {error}");
        assert_eq!(answers[1..], ["2"]);
    }
}

#[test]
fn a_digit_that_the_base_lacks_is_refused() {
    assert!(run("(setq ibase 8) 19")[1].contains("19 is not a number in base 8"));
}

#[test]
fn an_open_list_string_quote_or_comment_asks_for_more() {
    for open in ["(a", "\"a", "'", "#'", "#| a", "(a ; )"] {
        assert!(!Splitter::is_complete(open), "{open}");
        assert!(run(open)[0].starts_with("Error"), "{open}");
    }
    assert!(["", "a", "(a) ; (", "\"(\"", "#| ( |#"].into_iter().all(Splitter::is_complete));
}

#[test]
fn completion_finishes_the_last_word() {
    let completed = Interpreter::default().complete("(+ 1 (spacewar:DOT", Vec::new());
    assert_eq!(completed, (15, vec!["dotimes".to_owned()]));
}

#[test]
fn full_memory_can_be_freed_and_spares_what_is_still_in_use() {
    let answers = run("(setq next (let ((seen nil)) (lambda () (push 1 seen)))) (funcall next)
        (let ((f nil)) (loop (let ((g f)) (setq f (lambda () g)))))
        (progn (setq x (make-list 1999000)) (loop (push 1 x)))
        (setq x nil) (length (make-list 1900000)) (funcall next)");
    assert!(answers[2..4].iter().all(|answer| answer.contains("out of memory")));
    assert_eq!(answers[4..], ["NIL", "1900000", "(1 1)"]);
}
