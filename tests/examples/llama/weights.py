"""Writes random weights and inputs for the `llama` example into a folder, with PyTorch's results."""

import sys
from pathlib import Path

import torch
import torch.nn.functional as F

TOKENS, WIDTH, HEADS, KEY_HEADS, INNER = 48, 512, 8, 2, 1376
HEAD = WIDTH // HEADS


def rotate(x):
    angles = torch.outer(torch.arange(TOKENS), 10000 ** -(torch.arange(0, HEAD, 2) / HEAD))
    first, second = x.chunk(2, -1)
    return torch.cat([first * angles.cos() - second * angles.sin(), second * angles.cos() + first * angles.sin()], -1)


def layer(x, w):
    normed = F.rms_norm(x, [WIDTH], w["attention_norm"], 1e-5)
    q, k, v = (F.linear(normed, w[name]).view(TOKENS, -1, HEAD).transpose(0, 1) for name in ["query", "key", "value"])
    attended = F.scaled_dot_product_attention(rotate(q), rotate(k), v, is_causal=True, enable_gqa=True)
    x = x + F.linear(attended.transpose(0, 1).flatten(1), w["output"])
    normed = F.rms_norm(x, [WIDTH], w["mlp_norm"], 1e-5)
    return x + F.linear(F.silu(F.linear(normed, w["gate"])) * F.linear(normed, w["up"]), w["down"])


def save(name, tensor):
    """Gives the tensor as it was saved, which is in bfloat16."""
    rounded = tensor.bfloat16()
    (folder / name).write_bytes(rounded.view(torch.int16).numpy().tobytes())
    return rounded.float()


folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
torch.manual_seed(0)
square, narrow, wide = (WIDTH, WIDTH), (KEY_HEADS * HEAD, WIDTH), (INNER, WIDTH)
shapes = {"query": square, "key": narrow, "value": narrow, "output": square, "gate": wide, "up": wide, "down": wide[::-1]}
weights = {name: save(name, torch.randn(shape) / shape[1] ** 0.5) for name, shape in shapes.items()}
weights |= {name: save(name, 1 + torch.randn(WIDTH) / 4) for name in ["attention_norm", "mlp_norm"]}
for request in range(2):
    save(f"expected{request}", layer(save(f"input{request}", torch.randn(TOKENS, WIDTH)), weights))
