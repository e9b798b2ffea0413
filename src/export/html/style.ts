import { FONT_FAMILY } from '../../drawing/metrics.ts';
import { blend, THEMES, type Theme } from '../../drawing/theme.ts';

function colours({ name, paper, floor, ink, faint, accent }: Theme): string {
  const page = name === 'dark' ? paper : floor;
  return `.${name}{--page:${page};--tint:${blend(page, faint, 0.18)};--ink:${ink};--rule:${faint};--accent:${accent}}`;
}

export const STYLE = `
${Object.values(THEMES).map(colours).join('\n')}
*{box-sizing:border-box}
body{margin:0;font:1.15rem/1.35 ${FONT_FAMILY};color:var(--ink);background:var(--page);overflow-wrap:break-word}
main{max-width:68rem;min-width:0;width:100%;margin:0 auto;padding:0 clamp(1rem,4vw,3rem) 4rem}
a{color:inherit;text-decoration-color:var(--rule);text-decoration-thickness:1px;text-underline-offset:.15em}
a:hover{color:var(--accent)}
nav{padding:1.5rem 1.25rem;background:var(--tint);font-size:1rem}
nav a{text-decoration:none}
nav .title{display:block;margin-bottom:.6em;font-size:1.45em;line-height:1.1;color:var(--accent)}
nav ul{margin:0;padding:0;list-style:none;columns:11rem}
nav li,summary{padding:.15em 0}
details ul{padding:0 0 .4em 1.1em}
h1,h2,h3,h4,h5,h6{margin:0;font-weight:400;line-height:1.15;display:inline;color:var(--accent)}
h1{display:block;font-size:clamp(2rem,6vw,3.2rem);letter-spacing:.02em}
h2{font-size:1.7em}
h3{font-size:1.3em}
header{margin:2.2rem 0 .8rem;padding-bottom:.2rem;border-bottom:1px solid var(--rule);break-after:avoid}
header i{margin-left:.4em}
article>section>header{margin-top:3rem;padding-bottom:.7rem;text-align:center;border-bottom:4px double var(--rule)}
.mark::after{content:'.'}
p,ul,ol{margin:0 0 .45em}
ul,ol{padding-left:1.2em}
blockquote{margin:0 0 .6em;padding:.45em .8em .1em;font-style:italic;background:var(--tint);border-left:3px solid var(--rule);break-inside:avoid}
table{width:100%;margin:.3em 0 1em;border-collapse:collapse;border-block:1.5px solid var(--ink);font-size:.93em}
th,td{padding:.15em .45em;text-align:left;vertical-align:top}
th{border-bottom:1px solid var(--ink)}
tr{break-inside:avoid}
tbody tr:nth-child(even){background:var(--tint)}
figure{margin:0 0 1.2rem;break-inside:avoid}
svg{display:block;width:auto;height:auto;max-width:100%;max-height:94vh;margin:auto}
svg a:hover path{opacity:.3}
svg a:hover [fill=transparent]{fill:var(--accent)}
svg a:hover [stroke]{stroke:var(--accent)}
.entries,.mapped>.text{columns:22rem;column-gap:2.2rem}
.entry{padding-bottom:.6em;break-inside:avoid}
.entry>header{margin:0 0 .15em;padding:0;border:0}
.entry>header>:first-child{font-size:1.05em;font-weight:700}
.entry:has(>.text>p:first-child)>:is(header,.text),.entry>.text>p:first-child{display:inline}
.entry>header::after{content:' '}
.entry>header>:only-child::after{content:'.'}
.entry>header i{margin:0 .2em}
.entry>.text>p:not(:first-child){margin:.2em 0 0}
.text:not(:empty)+.entries{margin-top:.6em}
.entry:target{background:var(--tint);box-shadow:0 0 0 .4em var(--tint)}
section{scroll-margin-top:1rem}
@media screen and (max-width:40rem){table{display:block;overflow-x:auto}}
@media screen and (min-width:70rem){
body{display:grid;grid-template-columns:15rem 1fr}
nav{position:sticky;top:0;height:100vh;overflow:auto}
nav ul{columns:auto}
}
@media print,(min-width:50rem){
.plan{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,1fr);column-gap:1.6em}
.plan>header{grid-column:1/-1}
}
@page{margin:14mm}
@media print{
body[class]{--page:#fff;--tint:#f2f2f2;--ink:#000;--rule:#888;--accent:#000;font-size:10pt;line-height:1.2}
nav{display:none}
main{max-width:none;padding:0}
a{text-decoration:none}
header,article>section>header{margin-top:1em}
svg{max-height:125mm}
.dark svg{filter:invert(1) grayscale(1) brightness(1.15)}
.entries,.mapped>.text{columns:2;column-gap:6mm}
article+article,.parts>.mapped{break-before:page}
.plan{break-inside:avoid}
}
`;
