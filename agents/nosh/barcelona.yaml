# The areas and streets are real, and are also heard over any imported places that lie in them.
# Every place is invented.
areas:
  - {names: [the Gothic Quarter, Gothic, Barri Gòtic, Barrio Gótico, Gòtic, Gothic district, old town, casco antiguo], spanish: el Barrio Gótico, lat: 41.3826, lon: 2.1769}
  - {names: [the Born, El Born, Borne, Born district, La Ribera], spanish: el Born, lat: 41.3852, lon: 2.1832}
  - {names: [the Raval, El Raval], spanish: el Raval, lat: 41.3797, lon: 2.1682}
  - {names: [Barceloneta, the beach, the port, the seafront, la playa, el puerto], spanish: la Barceloneta, lat: 41.3803, lon: 2.1897}
  - {names: [Gràcia, Vila de Gràcia], lat: 41.4028, lon: 2.1570}
  - {names: [the Eixample, Ensanche], spanish: el Eixample, lat: 41.3917, lon: 2.1620}
  - {names: [Poble Sec, Poblesec], lat: 41.3734, lon: 2.1622}
  - {names: [Poblenou, Poble Nou], lat: 41.4010, lon: 2.2020}
  - {names: [the Sagrada Família], spanish: la Sagrada Família, lat: 41.4036, lon: 2.1744}
  - {names: [La Rambla, Las Ramblas, Les Rambles], lat: 41.3812, lon: 2.1733, kind: street}
  - {names: [Carrer de Ferran, Ferran Street, Calle Ferran, Carrer Ferran], lat: 41.3817, lon: 2.1755, kind: street}
  - {names: [Passeig de Gràcia, Paseo de Gracia], lat: 41.3926, lon: 2.1648, kind: street}
  - {names: [Via Laietana, Laietana], lat: 41.3848, lon: 2.1783, kind: street}
  - {names: [Carrer de Blai, Blai Street, Calle Blai], lat: 41.3738, lon: 2.1637, kind: street}
  - {names: [the city centre, city center, downtown, town centre, Plaça de Catalunya, Plaza Cataluña, Barcelona, el centro], spanish: el centro, lat: 41.3870, lon: 2.1700, kind: town}

places:
  - {name: The Copper Olive, serves: [tapas, spanish], lat: 41.3828, lon: 2.1771, address: 12 Carrer de la Llibreteria, price: 2, hours: "Mo-Su 12:00-23:30"}
  - {name: Casa Paloma Azul, serves: [tapas, catalan, spanish], lat: 41.3819, lon: 2.1762, address: 31 Carrer de Ferran, price: 1, hours: "Tu-Su 13:00-16:00,19:30-23:30"}
  - {name: Lantern and Anchor, serves: [tapas, seafood], lat: 41.3810, lon: 2.1781, address: 8 Carrer del Regomir, price: 3, hours: "Tu-Sa 20:00-23:30"}
  - {name: Nonna Viola, serves: [italian, pizza, pasta], lat: 41.3836, lon: 2.1750, address: 5 Carrer de la Palla, price: 2, hours: "Mo-Su 12:30-23:00"}
  - {name: The Sleepy Bell, serves: [coffee, brunch], lat: 41.3839, lon: 2.1765, address: 3 Carrer dels Comtes, hours: "Mo-Su 08:00-17:00"}
  - {name: Bodega Luna Roja, serves: [tapas, spanish], lat: 41.3850, lon: 2.1829, address: 14 Passeig del Born, price: 2, hours: "We-Mo 17:00-00:30"}
  - {name: The Paper Crane, serves: [ramen], lat: 41.3857, lon: 2.1818, address: 22 Carrer dels Flassaders, price: 2, hours: "Tu-Su 13:00-15:30,20:00-23:00"}
  - {name: Seven Fig Trees, serves: [vegetarian, vegan, brunch], lat: 41.3864, lon: 2.1838, address: 40 Carrer del Rec, price: 2}
  - {name: Saffron Balcony, serves: [indian, vegetarian], lat: 41.3801, lon: 2.1679, address: 57 Carrer del Carme, price: 1, hours: "Mo-Su 12:00-24:00"}
  - {name: The Lucky Cactus, serves: [mexican], lat: 41.3790, lon: 2.1690, address: 19 Rambla del Raval, price: 1, hours: "Mo-Su 13:00-23:00"}
  - {name: The Salty Compass, serves: [seafood, paella, spanish], lat: 41.3798, lon: 2.1893, address: 26 Carrer de Sant Carles, price: 3, hours: "Tu-Su 12:30-17:00"}
  - {name: Marina Tres Velas, serves: [paella, seafood, tapas], lat: 41.3809, lon: 2.1904, address: 9 Carrer de l'Atlàntida, price: 2, hours: "Mo-Su 12:00-22:30"}
  - {name: The Tall Tomato, serves: [pizza, italian], lat: 41.4031, lon: 2.1574, address: 44 Carrer de Verdi, price: 1, hours: "Mo-Su 19:00-23:30"}
  - {name: Vermut del Gato Verde, serves: [tapas, catalan], lat: 41.4019, lon: 2.1563, address: 6 Plaça del Sol, price: 1, hours: "Th-Su 11:00-23:00"}
  - {name: Ember and Slate, serves: [steak, burger], lat: 41.3921, lon: 2.1628, address: 210 Carrer de València, price: 3, hours: "Mo-Sa 13:00-16:00,20:00-23:30"}
  - {name: The Jade Ladder, serves: [chinese, vegetarian], lat: 41.3910, lon: 2.1611, address: 71 Carrer de Balmes, price: 2, hours: "Mo-Su 12:30-23:00"}
  - {name: Little Toothpick, serves: [tapas], lat: 41.3737, lon: 2.1634, address: 28 Carrer de Blai, price: 1, hours: "Mo-Su 12:00-01:00"}
  - {name: The Brick Chimney, serves: [burger, brunch, coffee], lat: 41.4007, lon: 2.2026, address: 63 Rambla del Poblenou, price: 2, hours: "Mo-Su 09:00-23:00"}
  - {name: Mosaic Spoon, serves: [catalan, paella, spanish], lat: 41.4041, lon: 2.1752, address: 15 Avinguda de Gaudí, price: 2, hours: "Mo-Su 12:00-22:00"}
