use logos::Logos;

use crate::source::{Name, Span};

/// Which language the tokens are read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// DreamShader 1.x.
    Legacy,
    /// DreamShader 2.0.
    Modern,
    Hlsl,
}

impl Dialect {
    /// Whether `word` can never be a name.
    pub fn reserves(self, word: &str) -> bool {
        match word {
            "uniform" | "static" | "const" | "extern" | "in" | "out" | "inout" | "struct" | "if" | "else" | "for"
            | "while" | "do" | "return" | "break" | "continue" | "discard" | "true" | "false" => true,
            "export" | "import" => self != Self::Hlsl,
            "switch" | "case" | "default" | "typedef" => self == Self::Hlsl,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: TokenKind,
    /// As written, quotes included. Tokens carry their text because a macro can paste one that stands in no file.
    pub text: Name,
    pub span: Span,
    /// Whether it is the first token of its line, where a continued line counts as one.
    pub starts_line: bool,
    /// Whether a blank, a line break or a comment precedes it.
    pub follows_space: bool,
}

/// Numbers, strings and comments are matched by how they start; the lexer finds their ends, which differ by dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Logos)]
#[logos(skip r"[ \t\r\n\x0b\x0c]+")]
pub enum TokenKind {
    /// An identifier or a keyword.
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Word,
    /// Whatever starts like a number, well formed or not.
    #[regex(r"\.?[0-9]")]
    Number,
    /// In double or single quotes.
    #[regex("[\"']")]
    String,
    /// A `"` that its line does not close, with the rest of that line.
    OpenString,
    /// DreamShader only: a `#` that starts a line, with the rest of the line less its `//` comment.
    Directive,
    #[token("//")]
    LineComment,
    #[token("/*")]
    BlockComment,
    /// A `/*` that is never closed, with the rest of the text.
    OpenComment,
    /// Characters that start no token.
    Stray,
    End,

    #[token("#")]
    Hash,
    #[token("##")]
    HashHash,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token(",")]
    Comma,
    #[token(";")]
    Semicolon,
    #[token(":")]
    Colon,
    #[token("::")]
    ColonColon,
    #[token(".")]
    Dot,
    #[token("...")]
    Ellipsis,
    #[token("?")]
    Question,
    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[token("*")]
    Star,
    #[token("/")]
    Slash,
    #[token("%")]
    Percent,
    #[token("++")]
    PlusPlus,
    #[token("--")]
    MinusMinus,
    #[token("!")]
    Bang,
    #[token("~")]
    Tilde,
    #[token("&")]
    Amp,
    #[token("|")]
    Pipe,
    #[token("^")]
    Caret,
    #[token("&&")]
    AmpAmp,
    #[token("||")]
    PipePipe,
    #[token("<<")]
    ShiftLeft,
    #[token(">>")]
    ShiftRight,
    #[token("<")]
    Less,
    #[token(">")]
    Greater,
    #[token("<=")]
    LessEqual,
    #[token(">=")]
    GreaterEqual,
    #[token("==")]
    EqualEqual,
    #[token("!=")]
    BangEqual,
    #[token("=")]
    Equal,
    #[token("+=")]
    PlusEqual,
    #[token("-=")]
    MinusEqual,
    #[token("*=")]
    StarEqual,
    #[token("/=")]
    SlashEqual,
    #[token("%=")]
    PercentEqual,
    #[token("&=")]
    AmpEqual,
    #[token("|=")]
    PipeEqual,
    #[token("^=")]
    CaretEqual,
    #[token("<<=")]
    ShiftLeftEqual,
    #[token(">>=")]
    ShiftRightEqual,
}

impl TokenKind {
    pub fn is_comment(self) -> bool {
        matches!(self, Self::LineComment | Self::BlockComment | Self::OpenComment)
    }
}
