// The search of the reference: a word finds its rule in either language, however it is inflected.
import { matcher, plain } from "../../words/search";

/** Each group means one thing. A text that has a word starting like one member gets them all. */
const GROUPS = `pv,hp,points de vie,hit points,health,soin,heal
pm,mp,points de magie,mana,magic points
lutte,grappl,wrestl,bagarre
cumul,pool,addition,a plusieurs
sauvegarde,save,universel,universal,saving throw
jet,roll,resistance,2d6,dice
enchant,ensorcel,charm,bewitch
hemorra,haemorrhage,saign,sang,bleed,blood,arter
malediction,maudit,maudire,curse
poison,empoisonn,venin,venom,antidote
pnj,npc,animation,crew,monstre,monster
joueu,player
arbitre,referee,orga
mort,meurt,mourir,death,dead,dying,lethal
agonie,bleed out,bleeding out
sans connaissance,inconscient,evanoui,unconscious,knocked out
arret de jeu,game stop,pause
compte a rebours,comptes a rebours,countdown,timer
tour,turn
duree,duration
succes,success,reussite
echec,failure
complet,full
partiel,partial
critique,critical
revel,reveal
dissip,dispel
resou,resolv
raisonner,reason with
remede,remed,cure,guerir,soigner
briser,break
arreter l hemorragie,stop the bleeding,a la main,by hand
compagnon,companion
propulsion,pousser,push
derober,voler,snatch,steal
retenir,immobili,restrain
ecart,margin,steps
egalite,tie,draw
technique,martial
caracteristique,characteristic,stats
evenement,event
recharg,refill
sort,spell,magie,magic
capacite,habilete,competence,abilit,skill
compteur,counter
regle maison,regles maison,house rule
regle ecrite,written rule`
  .split("\n")
  .map((group) => [new RegExp(`(?:^|[^a-z0-9])(?:${group.replaceAll(",", "|")})`), group] as const);

/** A text as the search compares it. */
export function indexed(text: string): string {
  const own = plain(text);
  return [own, ...GROUPS.filter(([mention]) => mention.test(own)).map(([, group]) => group)].join();
}

const ENDING = /([a-z]{4,}?)(?:ement|ing|le|ee|ed|er|re|ie|[ey])?s?\b/g;

export const searcher = (query: string): ((text: string) => boolean) =>
  matcher(plain(query).replace(ENDING, "$1"));
