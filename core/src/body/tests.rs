use alloc::{string::ToString, vec::Vec};

use super::*;

fn whole(text: &str) -> Span {
    Span::new(Default::default(), 0..text.len())
}

fn sites(source: &str, lifting: Lifting) -> Vec<&str> {
    let mut body = Body::verbatim(source, whole(source));
    body.find_sites(lifting, "F", [].into_iter(), &mut Vec::new());
    body.sites.iter().map(|site| &source[site.span.range()]).collect()
}

#[test]
fn a_body_ends_at_its_own_brace() {
    let text = "{ { } // }\r /* } */ \"}\"\n  #define X }\n '{' } } tail }";
    assert_eq!(&text[closing_brace(text, 0).unwrap()..], "} tail }");
    assert_eq!(closing_brace("{ /* }", 0), None);
}

#[test]
fn aliases_and_chains_are_rewritten_outside_comments_and_strings() {
    let source = "Vec3 a = A::B::mix(s.Fract) + A :: mix; // mod\n\"vec2\" 'mod' mixer";
    let expected = "float3 a = A_B_mix(s.frac) + A :: lerp; // mod\n\"vec2\" 'fmod' mixer";
    assert_eq!(Body::normalized(source, whole(source)).text, expected);
}

#[test]
fn normalised_text_maps_back_to_its_source() {
    let source = "vec3 雾 = N::F(x);";
    let body = Body::normalized(source, whole(source));
    for (part, written) in [("float3", "vec3"), ("loa", "vec3"), ("雾", "雾"), ("N_F(", "N::F("), ("x", "x")] {
        let start = body.text.find(part).unwrap();
        assert_eq!(&source[body.source_span(start..start + part.len()).range()], written);
    }
}

#[test]
fn sanitizing_gives_an_identifier() {
    for (text, name) in [("A::B", "A_B"), ("2d 雾", "_2d_"), ("__a__b", "_a_b"), ("::", "DreamShaderSymbol")] {
        assert_eq!(sanitize(text), name);
    }
}

#[test]
fn the_dialects_end_a_site_differently() {
    let source = "UE.A(UE.B(\")\")) .xy[ 1 ].f(); ue.C (); myUE.D(); /* UE.E() */ UE.F";
    assert_eq!(sites(source, Lifting::Custom), ["UE.A(UE.B(\")\")) .xy[ 1 ]"]);
    assert_eq!(sites(source, Lifting::GraphFunction), ["UE.A(UE.B(\")\"))", "ue.C ()"]);
}

#[test]
fn an_input_avoids_taken_names_and_faults_are_reported() {
    let source = "UE.Time() + Substrate.Slab() + UE.Time(";
    let (mut body, mut findings) = (Body::verbatim(source, whole(source)), Vec::new());
    body.find_sites(Lifting::Custom, "F", ["_DS_f_ue0"].into_iter(), &mut findings);
    assert_eq!(body.sites[0].input, "_ds_F_UE0_1");
    assert_eq!(findings.iter().map(|finding| finding.code.to_string()).collect::<Vec<_>>(), ["DSH6316", "DSH6314"]);
}

#[test]
fn pieces_cover_the_text() {
    use PieceKind::*;
    let kinds: Vec<_> = pieces("1f 雾'a\n'//x\n\"\\雾").map(|piece| piece.kind).collect();
    assert_eq!(kinds, [Symbol, Word, Space, Symbol, Literal, Comment, Space, Literal]);
}
