float4x4 WorldViewProjection;

struct Varyings
{
    float4 Position : SV_Position;
    float2 UV : TEXCOORD0;
};

Varyings VS(float4 position : POSITION0, float2 uv : TEXCOORD0)
{
    Varyings output;
    output.Position = mul(position, WorldViewProjection);
    output.UV = uv;
    return output;
}

float4 PS(Varyings input) : COLOR0
{
    return float4(input.UV, 0.5, 1);
}

technique Main
{
    pass P0
    {
        VertexShader = compile vs_3_0 VS();
        PixelShader = compile ps_3_0 PS();
    }
}
