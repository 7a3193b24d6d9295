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

// Three numbers from 0 to 1 for a cell of space. Cells repeat after Period, unless that is 0.
float3 PreviewHash(float3 Cell, float Period)
{
    uint3 H = (uint3)(int3)(Period > 0.0 ? Cell - Period * floor(Cell / Period) : Cell) * 1664525u + 1013904223u;
    H += H.yzx * H.zxy;
    H ^= H >> 16u;
    H += H.yzx * H.zxy;
    return (float3)(H >> 8u) / 16777216.0;
}

float PreviewSlope(float3 P, float3 Cell, float Period) { return dot(PreviewHash(Cell, Period) * 2.0 - 1.0, P - Cell); }

float PreviewGradientNoise(float3 P, float Period)
{
    float3 C = floor(P), T = smoothstep(0.0, 1.0, P - C);
    float2 E = float2(0.0, 1.0);
    float4 Near = float4(PreviewSlope(P, C, Period), PreviewSlope(P, C + E.yxx, Period),
        PreviewSlope(P, C + E.xyx, Period), PreviewSlope(P, C + E.yyx, Period));
    float4 Far = float4(PreviewSlope(P, C + E.xxy, Period), PreviewSlope(P, C + E.yxy, Period),
        PreviewSlope(P, C + E.xyy, Period), PreviewSlope(P, C + E.yyy, Period));
    float4 Z = lerp(Near, Far, T.z);
    float2 Y = lerp(Z.xy, Z.zw, T.y);
    return 1.5 * lerp(Y.x, Y.y, T.x);
}

// The nearest of the points that the cells hold, and the distance to it.
float4 PreviewVoronoi(float3 P, float Period)
{
    float4 Best = 8.0;
    for (int Index = 0; Index < 8; Index++)
    {
        float3 Cell = floor(P) + float3(Index & 1, (Index >> 1) & 1, Index >> 2);
        float3 Seed = Cell + (PreviewHash(Cell, Period) - 0.5) * 0.5;
        if (distance(Seed, P) < Best.w) Best = float4(Seed, distance(Seed, P));
    }
    return Best;
}

float PreviewNoise(float3 P, float Levels, float LevelScale, bool bTurbulence, bool bVoronoi, float Period)
{
    float Sum = 0.0, Scale = 1.0;
    for (int Level = 0; Level < min(Levels, 10.0); Level++)
    {
        float Value = bVoronoi ? PreviewVoronoi(P * Scale, Period * Scale).w * 2.0 - 1.0
            : PreviewGradientNoise(P * Scale, Period * Scale);
        Sum += (bTurbulence ? abs(Value) : Value) / Scale;
        Scale *= LevelScale;
    }
    return Sum;
}

float3 PreviewVectorNoise(float3 P, float Period)
{
    return float3(PreviewGradientNoise(P, Period), PreviewGradientNoise(P + 31.0, Period),
        PreviewGradientNoise(P + 67.0, Period));
}
