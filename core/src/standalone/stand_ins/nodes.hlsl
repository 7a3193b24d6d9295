// The graph nodes whose formula is longer than an expression.

float PreviewFresnel(float Facing, float Exponent, float Base)
{
    return Base + (1.0 - Base) * pow(max(abs(1.0 - max(0.0, Facing)), 1e-4), Exponent);
}

float2 PreviewRotate(float2 UV, float2 Center, float Angle)
{
    float2 D = UV - Center;
    return Center + float2(D.x * cos(Angle) - D.y * sin(Angle), D.x * sin(Angle) + D.y * cos(Angle));
}

float PreviewFractal(float3 P, float Octaves, float Lacunarity, float Diminish)
{
    float Sum = 0.0, Amplitude = 1.0;
    for (int Octave = 0; Octave < min(Octaves, 10.0); Octave++)
    {
        Sum += Amplitude * PreviewGradientNoise(P, 0.0);
        Amplitude *= Diminish;
        P *= Lacunarity;
    }
    return Sum;
}

float4 PreviewRgbToHsv(float4 C)
{
    float High = max3(C.r, C.g, C.b), Chroma = High - min3(C.r, C.g, C.b);
    float3 Sectors = (C.gbr - C.brg) / max(Chroma, 1e-10) + float3(0.0, 2.0, 4.0);
    float Sector = High == C.r ? Sectors.x : High == C.g ? Sectors.y : Sectors.z;
    return float4(frac(Sector / 6.0), Chroma / max(High, 1e-10), High, C.a);
}

float4 PreviewHsvToRgb(float4 C)
{
    float3 Pure = saturate(abs(frac(C.x + float3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0);
    return float4(lerp(1.0, Pure, C.y) * C.z, C.a);
}

// Chiang's relation of absorption to colour, for hair of roughness 0.3.
float3 PreviewHairColor(float Melanin, float Redness, float3 Dye)
{
    float3 Pigment = lerp(float3(0.506, 0.841, 1.653), float3(0.343, 0.733, 1.924), saturate(Redness));
    float3 Absorption = -log(max(1.0 - saturate(Melanin), 1e-4)) * Pigment + Pow2(log(max(Dye, 1e-4)) / 5.888);
    return exp(-5.888 * sqrt(Absorption));
}

floatN PreviewGamma(floatN X, floatN Gamma, float Clamps) { return sign(Clamps != 0.0 ? saturate(X) : X) * PositiveClampedPow(abs(Clamps != 0.0 ? saturate(X) : X), 1.0 / Gamma); }

float2 PreviewLandscapeUV(float2 Position, float Scale, float Degrees)
{
    return PreviewRotate(Position / 100.0, 0.0, -radians(Degrees)) / (Scale == 0.0 ? 1.0 : Scale);
}

float2 PreviewTextureSize(Texture2D T) { float2 S; T.GetDimensions(S.x, S.y); return S; }
float2 PreviewTextureSize(TextureCube T) { float2 S; T.GetDimensions(S.x, S.y); return S; }
float2 PreviewTextureSize(Texture2DArray T) { float3 S; T.GetDimensions(S.x, S.y, S.z); return S.xy; }
float2 PreviewTextureSize(Texture3D T) { float3 S; T.GetDimensions(S.x, S.y, S.z); return S.xy; }

float PreviewSoftStep(float Threshold, float X) { return saturate((X - Threshold) / max(fwidth(X), 1e-5) + 0.5); }

float4 PreviewBlurred(Texture2D T, SamplerState S, float2 UV, float Radius, float Size)
{
    float4 Sum = 0.0;
    float2 Step = Size / PreviewTextureSize(T);
    for (int Y = -3; Y <= 3; Y++)
    {
        for (int X = -3; X <= 3; X++)
        {
            if (max(abs(X), abs(Y)) <= Radius) Sum += T.SampleLevel(S, UV + float2(X, Y) * Step, 0.0);
        }
    }
    return Sum / Pow2(2.0 * Radius + 1.0);
}

// Frames run along the rows, and the first follows the last.
float2 PreviewSubUV(float2 UV, float2 Tiles, float Frame)
{
    Tiles = max(floor(Tiles), 1.0);
    float Row = floor((floor(Frame) + 0.5) / Tiles.x);
    return (UV + float2(floor(Frame) - Row * Tiles.x, Row - Tiles.y * floor((Row + 0.5) / Tiles.y))) / Tiles;
}

// Two beams interfere, at one wavelength for each channel. A thickness of 1 is ten micrometres.
float3 PreviewThinFilm(float3 F0, float Thickness, float IOR, float Facing)
{
    float Path = 2e4 * saturate(Thickness) * sqrt(max(IOR * IOR - 1.0 + Facing * Facing, 0.0));
    float3 Wave = cos(2.0 * PI * Path / float3(650.0, 532.0, 450.0)) * exp(-Pow2(Path / 3000.0));
    return saturate(F0 + abs(IOR - 1.0) / (IOR + 1.0) * sqrt(F0) * (1.0 - F0) * (1.0 - Wave));
}
