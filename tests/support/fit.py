"""Measures how a message fits the page. Each function takes the message's locator."""

_MISFITS = """message => {
    const body = message.querySelector(".body");
    const edges = (element) => element.getBoundingClientRect();
    const words = (element) => `“${element.textContent.slice(0, 40)}”`;
    const faults = [];

    const [height, room] = [Math.ceil(edges(body).height), message.closest("#scroller").clientHeight];
    if (height > room) faults.push(`The message is ${height} px tall, and the channel shows ${room}`);

    for (const element of body.querySelectorAll(":not(.icon *)")) {
        const holder = element.parentElement.closest(".texts, .section, .container, .body, .button");
        const excess = Math.floor(edges(element).right - edges(holder).right);
        if (excess > 0 && !element.parentElement.closest(".label")) {
            faults.push(`${words(element)} overflows sideways by ${excess} px`);
            break;
        }
    }
    for (const row of body.querySelectorAll(".row")) {
        const buttons = [...row.children];
        if (edges(buttons.at(-1)).top >= edges(buttons[0]).bottom) {
            faults.push(`The row ${buttons.map((button) => `[${button.textContent}]`).join(" ")} wraps`);
        }
    }
    for (const label of body.querySelectorAll(".button .label")) {
        const whole = new Range();
        whole.selectNodeContents(label);
        if (edges(whole).width > edges(label).width + 0.1) faults.push(`The label ${words(label)} is cut`);
    }
    return faults;
}"""

_WRAPPED = r"""message => {
    const lines = [];
    let block;
    const add = (text, boxes) => {
        lines.at(-1).text += text;
        lines.at(-1).boxes.push(...[...boxes].filter((box) => box.width > 0));
    };
    const startLine = () => lines.push({ text: "", boxes: [] });
    for (const text of message.querySelectorAll(".text")) {
        const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode()); ) {
            if (block !== (block = node.parentElement.closest("p, li, pre, .heading"))) startLine();
            const cell = node.parentElement.closest(".emoji, .symbol, .word");
            let at = 0;
            for (const part of node.data.split("\n")) {
                if (at) startLine();
                const range = new Range();
                range.setStart(node, at);
                range.setEnd(node, at + part.length);
                add(part, (cell ?? range).getClientRects());
                at += part.length + 1;
            }
        }
    }
    const wraps = ({ boxes }) => boxes.some((box) => box.top + box.height / 2 > boxes[0].bottom);
    return lines.filter(wraps).map((line) => line.text);
}"""


async def misfits(message) -> list[str]:
    return await message.evaluate(_MISFITS)


async def wrapped(message) -> list[str]:
    return await message.evaluate(_WRAPPED)
