l_english:
 KAL:0 "Kale"
 VAS:0 "Vasparia"
 TRI:0 "Trimont"
 RIV:0 "Rivenmark"
 WES:0 "Westreach"
 SOU:0 "Soubria"
 NOR:0 "Norhavn"
